package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.GaussRule;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.Legendre;
import dev.conjugate.core.hierarchy.table.Summit;
import dev.conjugate.core.math.Logs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/** The posterior of u, the link of mu, and s = log tau: a table of s, and at each of its nodes a table of u. */
public final class CountPosterior {
    /** From this many terms in the likelihood, it pays to replace the likelihood by a polynomial. */
    private static final int MANY_TERMS = 20;

    /** The most terms for a posterior that is too wide for that. */
    private static final int MAX_TERMS_WITHOUT_WINDOW = 2000;

    private static final double MAX_CUT = 1e-11;

    /** A row this far below the peak, in logs, is not worth a table. */
    private static final double EMPTY = 100;

    /** The law of u at one node of s, with that node's probability. The crest is its peak, and the concentration 1 / tau^2. */
    record Row(double s, double concentration, double weight, Summit crest, DensityTable table) {}

    /** A node of both tables. */
    record Node(double u, double concentration, Shapes population, double weight) {}

    private record Slice(Summit crest, @Nullable DensityTable table) {
        double logMass() {
            return table == null ? crest.logMass() : table.logTotal();
        }
    }

    final CountDensity density;
    public final CountFamily family;

    public final DensityTable scale;

    /** The heaviest first. */
    public final List<Row> rows = new ArrayList<>();

    /** The row nearest to each mode of s, the heaviest first. */
    final List<Row> modes;

    private final Ridge ridge;
    private final @Nullable Window window;
    private final Lazy<List<Node>> nodes = new Lazy<>(this::listNodes);

    private CountPosterior(CountDensity density, Ridge ridge, @Nullable Window window) {
        this.density = density;
        this.ridge = ridge;
        this.window = window;
        family = density.family;
        Map<Double, Slice> known = new HashMap<>();
        DoubleFunction<Slice> slices = s -> known.computeIfAbsent(s, this::slice);
        scale = DensityTable.of(new DensityTable.Plan(
                        s -> slices.apply(s).logMass() + density.scalePrior.logDensityOfLog(s),
                        ridge.modes(),
                        window == null ? -CountDensity.FAR_SCALE : window.frame.sFrom,
                        window == null ? CountDensity.FAR_SCALE : window.frame.sTo,
                        scaleTilts(slices),
                        (from, to) -> roughness(from, to, slices)))
                .requireClean();
        scale.forEachNode((s, weight) -> {
            Slice slice = slices.apply(s);
            if (slice.table != null) {
                rows.add(new Row(s, CountDensity.concentration(s), weight, slice.crest, slice.table));
            }
        });
        condenseSmallScales();
        rows.sort(Comparator.comparingDouble(row -> -row.weight));
        rows.get(0).table.requireClean();
        modes = ridge.modes().stream()
                .map(mode -> Collections.min(rows, Comparator.comparingDouble(row -> Math.abs(row.s - mode.centre()))))
                .distinct()
                .toList();
    }

    public static CountPosterior of(CountDensity density) {
        var ridge = new Ridge(density);
        for (double depth = 38; depth < 100 && density.terms() >= MANY_TERMS; depth *= 2) {
            var window = new Window(density, ridge, depth);
            if (!window.isAccurate()) {
                break;
            }
            var posterior = new CountPosterior(density, ridge, window);
            if (posterior.cutShare() < MAX_CUT) {
                return posterior;
            }
        }
        if (density.terms() > MAX_TERMS_WITHOUT_WINDOW) {
            throw DensityTable.beyondReach("more than " + MAX_TERMS_WITHOUT_WINDOW
                    + " groups with different counts leave mu or tau open over many powers of ten; use tighter priors");
        }
        var posterior = new CountPosterior(density, ridge, null);
        if (!(posterior.cutShare() < MAX_CUT)) {
            throw scaleOutOfRange();
        }
        return posterior;
    }

    static ArithmeticException scaleOutOfRange() {
        return DensityTable.beyondReach(
                "values of tau outside 1e-73 to 1e73 matter to it or to its moments; use a tighter scale prior");
    }

    /**
     * Where tau piles up at 0, the table of s has many rows in which the groups differ less than mu is uncertain. Every
     * answer is smooth in tau^2 there, so the few nodes of a Gauss rule in tau^2 take their place.
     */
    private void condenseSmallScales() {
        Row first = rows.get(0);
        double limit = smoothVariance(first.crest, first.table);
        List<Row> small = rows.subList(0, (int)
                rows.stream().filter(row -> 1 / row.concentration < limit).count());
        if (small.size() < Legendre.NODES || !small.stream().allMatch(row -> isLike(row, first))) {
            return;
        }
        GaussRule rule = new GaussRule(
                        small.stream()
                                .mapToDouble(row -> 1 / (row.concentration * limit))
                                .toArray(),
                        small.stream().mapToDouble(Row::weight).toArray())
                .condensed(0.5, 1e-12);
        small.clear();
        for (int i = 0; i < rule.size(); i++) {
            double s = 0.5 * Math.log(rule.points()[i] * limit);
            DoubleUnaryOperator along = along(s);
            Summit crest = ridge.crest(along, s);
            small.add(new Row(
                    s,
                    CountDensity.concentration(s),
                    rule.weights()[i],
                    crest,
                    tabulate(along, crest, density.tilts())));
        }
    }

    /** The tau^2 below which the groups differ less than their data can tell, and less than mu is uncertain. */
    private double smoothVariance(Summit crest, DensityTable table) {
        double reach = Double.POSITIVE_INFINITY;
        for (boolean lower : new boolean[] {true, false}) {
            double u = table.quantile(1e-13, lower);
            double information = family.isBounded() ? Math.exp(family.logStretch(u)) : 1;
            reach = Math.min(reach, Math.min(density.finestVariance(u), information * Math.pow(crest.width(), 2)));
        }
        return reach / 2;
    }

    private static boolean isLike(Row row, Row other) {
        return Math.abs(row.crest.centre() - other.crest.centre()) < other.crest.width();
    }

    /** Roughly the probability that the tables leave out. */
    private double cutShare() {
        return scale.cutShare()
                + rows.stream()
                        .mapToDouble(row -> row.weight * row.table.cutShare())
                        .sum();
    }

    private DoubleUnaryOperator along(double s) {
        return window == null ? density.along(s) : window.along(s);
    }

    private Slice slice(double s) {
        DoubleUnaryOperator along = along(s);
        Summit crest = ridge.crest(along, s);
        return new Slice(crest, ridge.depth(s, crest) > EMPTY ? null : tabulate(along, crest, density.tilts()));
    }

    /** The law of u at any s within the table of s. */
    DensityTable given(double s) {
        DoubleUnaryOperator along = along(s);
        return tabulate(along, ridge.crest(along, s), List.of());
    }

    private DensityTable tabulate(DoubleUnaryOperator along, Summit crest, List<DoubleUnaryOperator> tilts) {
        return DensityTable.of(new DensityTable.Plan(
                along,
                List.of(crest),
                window == null ? Double.NEGATIVE_INFINITY : window.frame.uFrom,
                window == null ? Double.POSITIVE_INFINITY : window.frame.uTo,
                tilts,
                (from, to) -> 0));
    }

    /** What the table of s must average accurately: each function of u times tau^2 if that is finite, each alone, and tau's moment. */
    private List<DoubleUnaryOperator> scaleTilts(DoubleFunction<Slice> slices) {
        List<DoubleUnaryOperator> tilts = new ArrayList<>();
        for (int power : density.tailIndex > 2 ? new int[] {2, 0} : new int[] {0}) {
            for (int i = 0; i < density.tilts().size(); i++) {
                int tilt = i;
                tilts.add(s -> {
                    Slice slice = slices.apply(s);
                    return power * s
                            + (slice.table == null
                                    ? density.tilts().get(tilt).applyAsDouble(slice.crest.centre())
                                    : slice.table.logMean(tilt));
                });
            }
        }
        tilts.add(s -> density.scaleMoments() * s);
        return tilts;
    }

    /**
     * The error if a panel's nodes integrate the densities of mu and of the groups over s. It is the sum of Gauss-Legendre's
     * bounds for the two hardest integrands: exp(-exp(2 s)), and a Normal density in u whose peak moves with s.
     */
    private double roughness(double start, double end, DoubleFunction<Slice> slices) {
        double[] nodes = new double[Legendre.NODES];
        Arrays.setAll(nodes, i -> Legendre.node(i, start, end));
        double travel = 0;
        for (int i = 1; i < nodes.length; i++) {
            Summit from = slices.apply(nodes[i - 1]).crest;
            Summit to = slices.apply(nodes[i]).crest;
            // The centre of a wide peak is known only roughly, and its moves are slow.
            double width = Math.min(from.width(), to.width());
            travel += width < 0.5 ? Math.abs(to.centre() - from.centre()) / width : 0;
        }
        double strip = Math.PI / 2 / (nodes[nodes.length - 1] - nodes[0]);
        // At a small tau, only a part of an integrand that is in proportion to tau^2 changes with s.
        Slice last = slices.apply(nodes[nodes.length - 1]);
        double changing = last.table == null ? 1 : Math.exp(2 * end) / smoothVariance(last.crest, last.table);
        return (changing < 1 ? changing : 1) * Math.exp(-2 * nodes.length * Logs.asinh(strip))
                + Math.pow(Math.E * travel * travel / (32 * nodes.length), nodes.length) / 10;
    }

    /** The mean of tau^2 times the factor of one of {@link CountDensity#tilts}. */
    double meanWithVariance(int tilt) {
        return Math.exp(scale.logMean(tilt));
    }

    List<Node> nodes() {
        return nodes.get();
    }

    private List<Node> listNodes() {
        List<Node> all = new ArrayList<>();
        for (Row row : rows) {
            row.table.forEachNode((u, weight) -> all.add(
                    new Node(u, row.concentration, family.population(u, row.concentration), row.weight * weight)));
        }
        return all;
    }

    public double mean(ToDoubleFunction<Node> f) {
        Sum sum = Sum.create();
        for (Node node : nodes()) {
            sum.add(node.weight * f.applyAsDouble(node));
        }
        return sum.getAsDouble();
    }

    /** The population at a row's peak. */
    Shapes population(Row row) {
        return family.population(row.crest.centre(), row.concentration);
    }

    /** The marginal law of u. */
    DensityTable centre() {
        List<Row> weighty = rows.stream().filter(row -> row.weight > 1e-18).toList();
        DoubleUnaryOperator mixture = u -> {
            double sum = 0;
            for (Row row : weighty) {
                sum += row.weight * Math.exp(row.table.logDensity(u));
            }
            return Math.log(sum);
        };
        return DensityTable.of(new DensityTable.Plan(
                mixture, modes.stream().map(Row::crest).toList(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    }
}
