package dev.conjugate.sampling.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Fits the conditional of each coordinate to a cloud, in a given order. It finds the earlier coordinates that the residuals
 * still depend on, and improves the scale and the location in turn by stepwise regression.
 */
final class MapFit {
    private static final int MOST_PARENTS = 32;
    private static final int MOST_CURVED = 3;
    private static final int FEWEST_POINTS = 20;
    private static final int SCALE_STEPS = 3;
    // A cap on one point's pull on the scale, in mean absolute residuals.
    private static final double LARGEST_PULL = 6;

    /** A conditional, with its residuals on the cloud and its mean log loss, less a constant. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Fitted(Conditional conditional, double[] residuals, double[] logScales) {
        static Fitted of(Conditional conditional, TermValues terms) {
            var workspace = new Conditional.Workspace(terms);
            double[] residuals = terms.newArray();
            workspace.residuals(conditional, residuals);
            return new Fitted(conditional, residuals, workspace.logScales);
        }
    }

    /** A coordinate that later ones may depend on, as scores to correlate their residuals with. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Earlier(Conditional conditional, double[] residual, double[] distance) {}

    final TermValues terms;
    final List<Fitted> fitted = new ArrayList<>();
    private final Cloud cloud;
    private final List<Earlier> earlier = new ArrayList<>();
    private final Map<Term, Boolean> supported = new HashMap<>();
    private final Map<List<Term>, Stepwise> scaleRegressions = new HashMap<>();

    /** Improves each of the starts that many times. They may have been fitted to another cloud, in other units. */
    MapFit(Cloud cloud, List<Conditional> starts, TermValues.Units startUnits, int passes) {
        this.cloud = cloud;
        terms = new TermValues(TermValues.Units.of(cloud), cloud);
        var startTerms = new TermValues(startUnits, cloud);
        for (Conditional start : starts) {
            Density.stopIfInterrupted();
            Fitted latest = Fitted.of(start, startTerms);
            for (int pass = 0; pass < passes; pass++) {
                double before = loss(latest);
                latest = improved(latest);
                if (Math.abs(before - loss(latest)) < Stepwise.SIGNIFICANT / cloud.effectiveSize()) {
                    break;
                }
            }
            fitted.add(latest);
            double[] distance = Columns.sizes(Columns.scores(terms.coordinate(start.coordinate())));
            earlier.add(new Earlier(latest.conditional, Columns.scores(latest.residuals), distance));
        }
    }

    static MapFit fresh(Cloud cloud, List<Integer> order, int passes) {
        var units = TermValues.Units.of(cloud);
        return new MapFit(
                cloud,
                order.stream().map(c -> Conditional.independent(c, units)).toList(),
                units,
                passes);
    }

    List<Conditional> conditionals() {
        return fitted.stream().map(Fitted::conditional).toList();
    }

    /** The mean log loss on the cloud, less a constant, with a price for each term. */
    double loss() {
        return fitted.stream()
                .mapToDouble(one ->
                        loss(one) + 2.0 * (double) one.conditional.terms().count() / cloud.effectiveSize())
                .sum();
    }

    private static double loss(Fitted one) {
        return Columns.mean(one.logScales) + Lean.of(one.residuals).entropy();
    }

    private Fitted improved(Fitted old) {
        int coordinate = old.conditional.coordinate();
        List<Integer> parents = new ArrayList<>();
        List<Integer> curved = new ArrayList<>();
        findParents(old, parents, curved);
        List<Term> candidates =
                candidates(parents, curved).stream().filter(this::isSupported).toList();
        int straight = 1 + parents.size();

        Lean lean = Lean.of(old.residuals);
        double[] precisions = new double[cloud.size()];
        Arrays.setAll(precisions, i -> 1 / lean.sdAt(old.residuals[i]));
        TermSum logScale = fitScale(old, lean, candidates, straight);
        double[] logScales = new double[cloud.size()];
        logScale.fill(terms, logScales);

        // A parabola suits only the location: in a log scale it would explode.
        List<Term> all = new ArrayList<>(candidates);
        curved.forEach(c -> all.add(new Term.Product(new Term.Line(c), new Term.Line(c))));
        double[] weights = Columns.product(precisions, Columns.exp(Columns.affine(0, -1, logScales)));
        List<double[]> columns = new ArrayList<>();
        all.forEach(term -> columns.add(Columns.product(terms.column(term), weights)));
        // The scale itself, once weighted. Its coefficient is the offset.
        columns.add(precisions);
        double[] deviations = Columns.affine(-terms.units.means()[coordinate], 1, terms.coordinate(coordinate));
        double[] coefficients =
                new Stepwise(columns).fit(Columns.product(deviations, weights), straight, cloud.effectiveSize());
        return Fitted.of(
                Conditional.fitted(
                        coordinate, TermSum.sparse(all, coefficients), logScale, coefficients[all.size()], logScales),
                terms);
    }

    /** Whether enough points bear on a term. One that rests on a few would be wild further out. */
    private boolean isSupported(Term term) {
        return term instanceof Term.Line
                || supported.computeIfAbsent(term, unused -> {
                    double points = Arrays.stream(terms.column(term))
                            .map(x -> Math.min(4 * x * x, 1))
                            .sum();
                    return points * cloud.effectiveSize() > FEWEST_POINTS * cloud.size();
                });
    }

    /** Fisher scoring on the absolute residuals. */
    private TermSum fitScale(Fitted old, Lean lean, List<Term> candidates, int straight) {
        Stepwise regression = scaleRegressions.computeIfAbsent(
                candidates,
                unused -> new Stepwise(candidates.stream().map(terms::column).toList()));
        int n = cloud.size();
        double[] distances = Columns.exp(old.logScales);
        for (int i = 0; i < n; i++) {
            distances[i] *= Math.abs(old.residuals[i] - lean.peak())
                    / lean.sdAt(old.residuals[i])
                    * (lean.below() + lean.above());
        }
        double[] logScales = old.logScales.clone();
        TermSum curve = old.conditional.logScale();
        for (int step = 0; step < SCALE_STEPS; step++) {
            double[] sizes = Columns.product(distances, Columns.exp(Columns.affine(0, -1, logScales)));
            double typical = Columns.mean(sizes);
            double level = Math.log(typical) - 1;
            for (int i = 0; i < n; i++) {
                logScales[i] += level + Math.min(sizes[i] / typical, LARGEST_PULL);
            }
            curve = TermSum.sparse(candidates, regression.fit(logScales, straight, cloud.effectiveSize()));
            curve.fill(terms, logScales);
        }
        return curve;
    }

    /** Fills in the coordinates that the conditional uses or its residuals depend on, and those of them that may bend it. */
    private void findParents(Fitted old, List<Integer> parents, List<Integer> curved) {
        Set<Integer> found = new HashSet<>();
        old.conditional.terms().forEach(term -> term.parents().forEach(found::add));
        double[] residual = Columns.scores(old.residuals);
        double[] size = Columns.sizes(residual);
        // Stricter for each coordinate that could pass by chance.
        double significant = (Stepwise.SIGNIFICANT + Math.log(1 + earlier.size())) / cloud.effectiveSize();
        double strongest = significant;
        int bender = -1;
        for (Earlier other : earlier) {
            int c = other.conditional.coordinate();
            if (Columns.squaredCorrelation(residual, other.residual) > significant) {
                found.add(c);
                other.conditional
                        .location()
                        .terms()
                        .forEach(term -> term.parents().forEach(found::add));
            } else if (Columns.squaredCorrelation(size, other.residual) > significant) {
                found.add(c);
            }
            double bend = Math.max(
                    Columns.squaredCorrelation(residual, other.distance),
                    Columns.squaredCorrelation(size, other.distance));
            // A later coordinate may only echo an earlier one, so it must do clearly better.
            if (bend > (bender < 0 ? 1 : 2) * strongest) {
                strongest = bend;
                bender = c;
            }
        }
        found.add(bender);
        earlier.stream()
                .map(other -> other.conditional.coordinate())
                .filter(found::contains)
                .limit(MOST_PARENTS)
                .forEach(parents::add);
        Stream<Integer> bent = old.conditional
                .terms()
                .filter(term -> !(term instanceof Term.Line))
                .flatMap(term -> term.parents().boxed());
        Stream.of(parents.stream().limit(MOST_CURVED - 1), bent, Stream.of(bender))
                .flatMap(some -> some)
                .filter(parents::contains)
                .distinct()
                .limit(MOST_CURVED)
                .forEach(curved::add);
    }

    /** The constant, a line for each parent, and then the bends and their products with lines. */
    private static List<Term> candidates(List<Integer> parents, List<Integer> curved) {
        List<Term> candidates = new ArrayList<>(List.of(Term.ONE));
        parents.forEach(c -> candidates.add(new Term.Line(c)));
        for (int c : curved) {
            candidates.addAll(Term.bends(c));
            for (int other : curved) {
                var line = new Term.Line(other);
                if (other != c) {
                    Term.bends(c).forEach(bend -> candidates.add(new Term.Product(line, bend)));
                }
                if (other < c) {
                    candidates.add(new Term.Product(line, new Term.Line(c)));
                }
            }
        }
        return candidates;
    }
}
