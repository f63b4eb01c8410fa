package dev.conjugate.core.hierarchy;

import dev.conjugate.core.hierarchy.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.CountPosterior.Row;
import dev.conjugate.core.math.ChebyshevPatch;
import dev.conjugate.core.math.Legendre;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the laws of many groups for the price of one. A group's density at y is its likelihood, times the posterior mean
 * of the population's density at y over the group's evidence. Among many groups, one over that evidence is a polynomial of
 * low degree on the {@link Window}. So the integral of each term is found once, and a group only adds them up.
 */
final class SharedIntegrals {
    private static final double TOLERANCE = 1e-10;
    private static final int MAX_HALVINGS = 14;

    private final CountFamily family;
    private final Window window;
    private final ChebyshevPatch.Limits limits;
    private final Shapes typical;
    private final GroupDensity newGroup;
    private final double centre;
    private final double unit;

    /** The posterior mean of each term, by {@link #place}. */
    private final double[] means;

    /** Numbered from the centre outwards, with negative numbers below it. Each is twice as wide as the one before. */
    private final Map<Integer, Tile> tiles = new ConcurrentHashMap<>();

    SharedIntegrals(CountPosterior posterior, Window window) {
        this.window = window;
        family = posterior.family;
        limits = window.limits();
        Row mode = posterior.modes.get(0);
        typical = posterior.population(mode);
        newGroup = new GroupDensity(posterior, Shapes.NONE);
        centre = mode.crest().centre();
        unit = 3 * Math.hypot(mode.crest().width(), family.kernel(typical).width());
        means = new double[place(0, limits.yDegree() + 1)];
        for (Row row : posterior.rows) {
            DoubleStream.Builder us = DoubleStream.builder();
            DoubleStream.Builder weights = DoubleStream.builder();
            row.table().forEachNode((u, weight) -> {
                us.add(u);
                weights.add(weight * row.weight());
            });
            double[] points = us.build().toArray();
            addTerms(means, row, points, weights.build().toArray(), points.length);
        }
    }

    private int place(int i, int j) {
        return j * (limits.xDegree() + 1) + i;
    }

    private void addTerms(double[] sums, Row row, double[] us, double[] weights, int count) {
        double[] xs = new double[count];
        Arrays.setAll(xs, i -> window.x(us[i]));
        double[] inX = new double[limits.xDegree() + 1];
        ChebyshevPatch.sumBasis(xs, weights, count, inX);
        double[] inY = new double[limits.yDegree() + 1];
        ChebyshevPatch.sumBasis(new double[] {window.y(row.s())}, new double[] {1}, 1, inY);
        for (int j = 0; j < inY.length; j++) {
            int start = place(0, j);
            for (int i = 0; i < inX.length; i++) {
                sums[start + i] += inY[j] * inX[i];
            }
        }
    }

    /** The posterior mean of a function of the population, if it is smooth enough to be had to this absolute error. */
    OptionalDouble mean(ToDoubleFunction<Shapes> f, double tolerance) {
        ChebyshevPatch patch =
                ChebyshevPatch.fit((i, j) -> f.applyAsDouble(window.site(i, j).population()), tolerance, limits);
        double sum = 0;
        for (int j = 0; j <= patch.yDegree(); j++) {
            for (int i = 0; i <= patch.xDegree(); i++) {
                sum += patch.term(i, j) * means[place(i, j)];
            }
        }
        return patch.error() <= tolerance ? OptionalDouble.of(sum) : OptionalDouble.empty();
    }

    /**
     * The log density of a group, for one thread; empty if the group has too much sway over the posterior.
     *
     * @param width roughly that of the group's law
     */
    Optional<DoubleUnaryOperator> logDensity(Shapes data, double width) {
        double level = family.logEvidence(typical, family.remainders(typical.a(), typical.b()), data);
        ChebyshevPatch inverse = ChebyshevPatch.fit(
                (i, j) -> {
                    Window.Site site = window.site(i, j);
                    return Math.exp(level - family.logEvidence(site.population(), site.remainders(), data));
                },
                TOLERANCE,
                limits);
        if (!(inverse.error() <= TOLERANCE)) {
            return Optional.empty();
        }
        Map<Integer, Piece> pieces = new HashMap<>();
        return Optional.of(y -> {
            int ring = Math.getExponent(1 + Math.abs(y - centre) / unit);
            Piece piece = pieces.computeIfAbsent(y < centre ? -1 - ring : ring, n -> new Piece(tile(n), inverse));
            return piece.logAt(y, family.logLikelihood(data, y) - level, width, MAX_HALVINGS);
        });
    }

    private Tile tile(int number) {
        return tiles.computeIfAbsent(number, n -> new Tile(edge(n), edge(n + 1)));
    }

    private double edge(int number) {
        return centre + Math.signum(number) * unit * (Math.scalb(1.0, Math.abs(number)) - 1);
    }

    /** A stretch of y, with the integral of each term at each of its nodes. */
    private final class Tile {
        final double middle;
        final double half;
        final Lazy<double[][]> integrals = new Lazy<>(this::integrate);
        final Lazy<List<Tile>> halves;

        Tile(double from, double to) {
            middle = from / 2 + to / 2;
            half = to / 2 - from / 2;
            halves = new Lazy<>(() -> List.of(new Tile(from, from / 2 + to / 2), new Tile(from / 2 + to / 2, to)));
        }

        /** By {@link #place}, then by node. */
        private double[][] integrate() {
            double[][] all = new double[means.length][Legendre.NODES];
            for (int node = 0; node < Legendre.NODES; node++) {
                double[] sums = new double[means.length];
                newGroup.at(
                        CountFamily.held(middle + half * Legendre.node(node)),
                        (row, us, weights, count) -> addTerms(sums, row, us, weights, count));
                for (int term = 0; term < sums.length; term++) {
                    all[term][node] = sums[term];
                }
            }
            return all;
        }
    }

    /** One group's sum on a tile, as a series of its log. */
    private final class Piece {
        private final Tile tile;
        private final ChebyshevPatch inverse;
        private final double[] series;
        private final double error;
        private final @Nullable Piece[] halves = new Piece[2];

        Piece(Tile tile, ChebyshevPatch inverse) {
            this.tile = tile;
            this.inverse = inverse;
            double[][] integrals = tile.integrals.get();
            double[] sums = new double[Legendre.NODES];
            for (int j = 0; j <= inverse.yDegree(); j++) {
                for (int i = 0; i <= inverse.xDegree(); i++) {
                    double term = inverse.term(i, j);
                    if (Math.abs(term) > TOLERANCE / 1000) {
                        double[] atNodes = integrals[place(i, j)];
                        for (int node = 0; node < sums.length; node++) {
                            sums[node] += term * atNodes[node];
                        }
                    }
                }
            }
            Arrays.setAll(sums, node -> Math.log(Math.max(Double.MIN_NORMAL, sums[node])));
            series = Legendre.series(sums);
            error = Legendre.error(series);
        }

        /** Turns to a half of the tile where the series is too poor for the weight that the group has at y. */
        double logAt(double y, double logFactor, double width, int halvings) {
            double log = logFactor + Legendre.at(series, (y - tile.middle) / tile.half);
            if (error < TOLERANCE || error * Math.sqrt(width * Math.exp(log + 5 * error)) < TOLERANCE / 3) {
                return log;
            }
            if (halvings == 0) {
                throw DensityTable.beyondReach("the integrals that the groups share do not converge");
            }
            int side = y < tile.middle ? 0 : 1;
            Piece half = halves[side];
            if (half == null) {
                half = new Piece(tile.halves.get().get(side), inverse);
                halves[side] = half;
            }
            return half.logAt(y, logFactor, width, halvings - 1);
        }
    }
}
