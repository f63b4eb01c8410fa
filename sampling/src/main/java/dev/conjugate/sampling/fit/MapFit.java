package dev.conjugate.sampling.fit;

import java.util.ArrayList;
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
    record Fitted(Conditional conditional, double[] residuals, double[] logScales, Lean lean) {
        double loss() {
            return Columns.mean(logScales) + lean.entropy();
        }

        static Fitted of(Conditional conditional, TermValues terms) {
            var workspace = new Conditional.Workspace(terms);
            double[] residuals = terms.newArray();
            workspace.residuals(conditional, residuals);
            return new Fitted(conditional, residuals, workspace.logScales, Lean.of(residuals));
        }
    }

    /** A coordinate that later ones may depend on, as scores to correlate their residuals with. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Earlier(Conditional conditional, double[] residual, double[] distance) {}

    /** Squared correlations that show whether an earlier coordinate moves some residuals, scales them, or does either along a curve. */
    private record Link(double shift, double stretch, double bend) {
        static Link of(double[] residual, double[] size, Earlier other) {
            double[] line = other.residual;
            double[] distance = other.distance;
            double shift = 0;
            double stretch = 0;
            double bentShift = 0;
            double bentStretch = 0;
            for (int i = 0; i < residual.length; i++) {
                shift += residual[i] * line[i];
                stretch += size[i] * line[i];
                bentShift += residual[i] * distance[i];
                bentStretch += size[i] * distance[i];
            }
            double scale = Math.pow(residual.length, -2);
            return new Link(
                    scale * shift * shift,
                    scale * stretch * stretch,
                    scale * Math.max(bentShift * bentShift, bentStretch * bentStretch));
        }
    }

    final TermValues terms;
    final List<Fitted> fitted = new ArrayList<>();
    private final Cloud cloud;
    private final List<Earlier> earlier = new ArrayList<>();
    private final Map<Term, SparseColumn> columns = new HashMap<>();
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
                double before = latest.loss();
                latest = improved(latest);
                if (Math.abs(before - latest.loss()) < Stepwise.SIGNIFICANT / cloud.effectiveSize()) {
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
                        one.loss() + 2.0 * (double) one.conditional.terms().count() / cloud.effectiveSize())
                .sum();
    }

    private Fitted improved(Fitted old) {
        int coordinate = old.conditional.coordinate();
        List<Integer> parents = new ArrayList<>();
        List<Integer> curved = new ArrayList<>();
        findParents(old, parents, curved);
        List<Term> candidates =
                candidates(parents, curved).stream().filter(this::isSupported).toList();
        int straight = 1 + parents.size();

        Lean lean = old.lean;
        double[] precisions = lean.inverseSds(old.residuals);
        TermSum logScale = fitScale(old, lean, precisions, candidates, straight);
        double[] logScales = new double[cloud.size()];
        logScale.fill(terms, logScales);

        // Only the location may use squares: in a log scale they would make the tails far too wide or narrow.
        List<Term> all = new ArrayList<>(candidates);
        curved.forEach(c -> all.add(new Term.Product(new Term.Line(c), new Term.Line(c))));
        double[] weights = Columns.product(precisions, Columns.exp(Columns.affine(0, -1, logScales)));
        List<SparseColumn> regressors =
                new ArrayList<>(all.stream().map(this::column).toList());
        // The coefficient of the scale is the conditional's offset.
        regressors.add(new SparseColumn(Columns.exp(logScales)));
        double[] deviations = Columns.affine(-terms.units.means()[coordinate], 1, terms.coordinate(coordinate));
        double[] coefficients = new Stepwise(regressors, Columns.product(weights, weights))
                .fit(deviations, straight, cloud.effectiveSize());
        return Fitted.of(
                Conditional.fitted(
                        coordinate, TermSum.sparse(all, coefficients), logScale, coefficients[all.size()], logScales),
                terms);
    }

    /** Whether a term is far from zero at enough points. One fitted to a few would extrapolate badly. */
    private boolean isSupported(Term term) {
        return term instanceof Term.Line
                || supported.computeIfAbsent(
                        term, unused -> column(term).support() * cloud.effectiveSize() > FEWEST_POINTS * cloud.size());
    }

    private SparseColumn column(Term term) {
        return columns.computeIfAbsent(term, unused -> new SparseColumn(terms.column(term)));
    }

    /** Fisher scoring on the absolute residuals. */
    private TermSum fitScale(Fitted old, Lean lean, double[] precisions, List<Term> candidates, int straight) {
        Stepwise regression = scaleRegressions.computeIfAbsent(
                candidates,
                unused ->
                        new Stepwise(candidates.stream().map(this::column).toList(), Columns.filled(cloud.size(), 1)));
        int n = cloud.size();
        double[] distances = Columns.exp(old.logScales);
        for (int i = 0; i < n; i++) {
            distances[i] *= Math.abs(old.residuals[i] - lean.peak()) * precisions[i] * (lean.below() + lean.above());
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
        // The more coordinates are tested, the likelier one is to pass by chance, so the threshold rises.
        double significant = (Stepwise.SIGNIFICANT + Math.log(1 + earlier.size())) / cloud.effectiveSize();
        double strongest = significant;
        int bender = -1;
        for (Earlier other : earlier) {
            int c = other.conditional.coordinate();
            var link = Link.of(residual, size, other);
            if (link.shift > significant) {
                found.add(c);
                other.conditional
                        .location()
                        .terms()
                        .forEach(term -> term.parents().forEach(found::add));
            } else if (link.stretch > significant) {
                found.add(c);
            }
            // A later coordinate may matter only through an earlier one, so it must do clearly better.
            if (link.bend > (bender < 0 ? 1 : 2) * strongest) {
                strongest = link.bend;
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
