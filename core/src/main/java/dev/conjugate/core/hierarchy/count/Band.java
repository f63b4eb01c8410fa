package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.Legendre;
import dev.conjugate.core.math.Triangular;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * The rows of a posterior over a range of tau, in the frame that just holds them. It integrates polynomials over those
 * rows, plainly or times the population's density at y, from integrals of each term that are found once.
 */
final class Band {
    /** The probability that a frame may leave out beside each row. */
    private static final double LEFT_OUT = 1e-15;

    private static final int Y_DEGREE = 16;

    /** A stretch of the axis y, with the nodes of {@link Legendre}. */
    record Tile(double middle, double half) {
        Tile part(int side) {
            return new Tile(middle + side * half / 2, half / 2);
        }
    }

    final PatchFrame frame;
    final double mass;
    final ChebyshevPatch.Limits limits;

    /** The population at the peak of the heaviest row. */
    final PatchFrame.Site typical;

    private final CountPosterior posterior;
    private final List<Row> rows;
    private final GroupDensity newGroup;
    private final Lazy<List<Band>> halves = new Lazy<>(this::split);
    private final Lazy<double[][]> means = new Lazy<>(this::integrate);
    private final Map<Tile, Lazy<double[][]>> densities = new ConcurrentHashMap<>();

    Band(CountPosterior posterior) {
        this(
                posterior,
                posterior.rows.stream()
                        .filter(row -> row.weight() > 10 * LEFT_OUT)
                        .toList());
    }

    private Band(CountPosterior posterior, List<Row> rows) {
        this.posterior = posterior;
        this.rows = rows;
        var us = new DoubleSummaryStatistics();
        var ss = new DoubleSummaryStatistics();
        for (Row row : rows) {
            us.accept(row.table().quantile(LEFT_OUT / row.weight(), true));
            us.accept(row.table().quantile(LEFT_OUT / row.weight(), false));
            ss.accept(row.s());
        }
        frame = new PatchFrame(posterior.density, us.getMin(), us.getMax(), ss.getMin(), ss.getMax());
        mass = rows.stream().mapToDouble(Row::weight).sum();
        // A group's evidence has poles at a distance of pi from the axis u.
        double length = us.getMax() - us.getMin();
        limits = new ChebyshevPatch.Limits(length < 5 ? 32 : length < 15 ? 64 : 128, Y_DEGREE, Integer.MAX_VALUE);
        typical = PatchFrame.Site.of(posterior.family, posterior.population(rows.get(0)));
        newGroup = new GroupDensity(posterior.family, rows, Shapes.NONE);
    }

    /** None if this is a single row. */
    List<Band> halves() {
        return halves.get();
    }

    private List<Band> split() {
        Map<Boolean, List<Row>> sides = rows.stream().collect(Collectors.partitioningBy(row -> frame.y(row.s()) < 0));
        return sides.containsValue(List.of())
                ? List.of()
                : sides.values().stream().map(side -> new Band(posterior, side)).toList();
    }

    /** The integral of a polynomial times the posterior density. */
    double integral(ChebyshevPatch patch) {
        double[][] terms = means.get();
        double sum = 0;
        for (int j = 0; j <= patch.yDegree(); j++) {
            for (int i = 0; i <= patch.xDegree(); i++) {
                sum += patch.term(i, j) * terms[j][i];
            }
        }
        return sum;
    }

    /** Adds to each sum the same integral, times the population's density at that node of the tile. */
    void addDensities(ChebyshevPatch patch, Tile tile, double[] sums) {
        double[][] terms = densities
                .computeIfAbsent(tile, unseen -> new Lazy<>(() -> integrate(tile)))
                .get();
        double negligible = patch.error() / 10;
        for (int j = 0; j <= patch.yDegree(); j++) {
            for (int i = 0; i <= patch.xDegree(); i++) {
                double term = patch.term(i, j);
                if (Math.abs(term) > negligible) {
                    double[] atNodes = terms[place(i, j)];
                    for (int node = 0; node < Legendre.NODES; node++) {
                        sums[node] += term * atNodes[node];
                    }
                }
            }
        }
    }

    private int place(int i, int j) {
        return j * (limits.xDegree() + 1) + i;
    }

    private double[][] newSums() {
        return new double[Y_DEGREE + 1][limits.xDegree() + 1];
    }

    private double[][] integrate() {
        double[][] sums = newSums();
        for (Row row : rows) {
            DoubleStream.Builder us = DoubleStream.builder();
            DoubleStream.Builder weights = DoubleStream.builder();
            row.table().forEachNode((u, weight) -> {
                us.add(u);
                weights.add(weight * row.weight());
            });
            double[] points = us.build().toArray();
            addTerms(sums, row, points, weights.build().toArray(), points.length);
        }
        return sums;
    }

    /** By {@link #place}, then by node. */
    private double[][] integrate(Tile tile) {
        double[][] all = new double[place(0, Y_DEGREE + 1)][Legendre.NODES];
        for (int node = 0; node < Legendre.NODES; node++) {
            double[][] sums = newSums();
            newGroup.at(
                    CountFamily.held(tile.middle + tile.half * Legendre.node(node)),
                    (row, us, weights, count) -> addTerms(sums, row, us, weights, count));
            for (int j = 0; j < sums.length; j++) {
                for (int i = 0; i < sums[j].length; i++) {
                    all[place(i, j)][node] = sums[j][i];
                }
            }
        }
        return all;
    }

    private void addTerms(double[][] sums, Row row, double[] us, double[] weights, int count) {
        if (count == 0) {
            return;
        }
        double[] inX = new double[limits.xDegree() + 1];
        for (int i = 0; i < count; i++) {
            ChebyshevPatch.addBasis(frame.x(frame.held(us[i])), weights[i], inX);
        }
        double[] inY = new double[Y_DEGREE + 1];
        ChebyshevPatch.addBasis(frame.y(row.s()), 1, inY);
        for (int j = 0; j < inY.length; j++) {
            Triangular.addMultiple(inY[j], inX, sums[j], inX.length);
        }
    }
}
