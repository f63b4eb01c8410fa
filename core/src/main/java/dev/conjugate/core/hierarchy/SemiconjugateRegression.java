package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.normal.Directions;
import dev.conjugate.core.hierarchy.normal.GivenScale;
import dev.conjugate.core.hierarchy.normal.ReducedDesign;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.ScaleTable;
import dev.conjugate.core.hierarchy.table.TabulatedScale;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.math.Terms;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Linear regression with the priors that people write in Stan: each coefficient is Normal(its mean, its sd) or flat,
 * whatever the errors' sd {@code sigma}, which has a {@link ScalePrior}. A belief is those priors and the data so far. Its
 * answers are computed when first asked for, by any thread.
 */
public final class SemiconjugateRegression extends Value implements Conjugate<Scatter>, UnknownScale {
    private static final long serialVersionUID = 1L;

    private record Solved(Directions directions, TabulatedScale sigma, GivenScale<Directions.Given> laws) {}

    private final List<String> predictors;
    private final boolean intercept;
    private final double[] means;
    private final double[] sds;
    private final ScalePrior scalePrior;
    private final Scatter data;
    private final transient Lazy<ReducedDesign> design = new Lazy<>(this::reduce);
    private final transient Lazy<Solved> solved = new Lazy<>(this::solve);

    /** With an intercept, and one prior for all the coefficients. */
    public SemiconjugateRegression(List<String> predictors, double mean, double sd, ScalePrior scalePrior) {
        this(
                predictors,
                true,
                Triangular.constant(mean, predictors.size() + 1),
                Triangular.constant(sd, predictors.size() + 1),
                scalePrior);
    }

    /** With a mean and an sd for each coefficient, the intercept's first if there is one. An infinite sd is a flat prior. */
    public SemiconjugateRegression(
            List<String> predictors, boolean intercept, double[] means, double[] sds, ScalePrior scalePrior) {
        this(
                new Terms(predictors, intercept),
                means,
                sds,
                scalePrior,
                new Scatter.Accumulator(predictors.size() + 1).summary());
    }

    private SemiconjugateRegression(Terms terms, double[] means, double[] sds, ScalePrior scalePrior, Scatter data) {
        terms.requireWidth(data.width());
        this.predictors = terms.predictors();
        this.intercept = terms.intercept();
        this.means = Triangular.checkedCopy("mean", means, terms.size());
        this.sds = sds.clone();
        this.scalePrior = Objects.requireNonNull(scalePrior, "scalePrior");
        this.data = data;
        if (sds.length != terms.size()) {
            throw new InvalidValueException("sd", "must have " + terms.size() + " values, but had " + sds.length);
        }
        Arrays.stream(this.sds).filter(sd -> sd != Double.POSITIVE_INFINITY).forEach(sd -> Checks.positive("sd", sd));
    }

    /** The improper prior that is flat in every coefficient. */
    public static SemiconjugateRegression reference(List<String> predictors, boolean intercept, ScalePrior scalePrior) {
        int size = new Terms(predictors, intercept).size();
        return new SemiconjugateRegression(
                predictors,
                intercept,
                new double[size],
                Triangular.constant(Double.POSITIVE_INFINITY, size),
                scalePrior);
    }

    @JsonCreator
    public static SemiconjugateRegression restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new SemiconjugateRegression(
                        new Terms(s.names("predictors"), s.unlessOff("intercept")),
                        s.vector("mean"),
                        s.vector("sd"),
                        ScalePrior.restore(s.part("scalePrior")),
                        Scatter.restore(s.part("data"))));
    }

    /** Without the intercept. */
    public List<String> predictors() {
        return predictors;
    }

    public boolean hasIntercept() {
        return intercept;
    }

    /** The means of the coefficients' priors. */
    public double[] priorMeans() {
        return means.clone();
    }

    /** The sds of the coefficients' priors; infinite where they are flat. */
    public double[] priorSds() {
        return sds.clone();
    }

    /** The prior of sigma. */
    public ScalePrior scalePrior() {
        return scalePrior;
    }

    /** The data so far. */
    public Scatter data() {
        return data;
    }

    private Terms terms() {
        return new Terms(predictors, intercept);
    }

    private ReducedDesign reduce() {
        return new ReducedDesign(terms(), sds, data);
    }

    private Solved solve() {
        requireProper();
        var directions = new Directions(design.get(), means, sds, scalePrior.onLogAxis());
        ScaleTable table =
                scalePrior.onLogAxis().posterior(directions::logLikelihood, directions.logBends(), directions.decay());
        return new Solved(
                directions,
                new TabulatedScale(table),
                new GivenScale<>(table, Double.NEGATIVE_INFINITY, directions::given));
    }

    /** The law of one coefficient, where 0 is the intercept if there is one. */
    public Continuous beta(int index) {
        double[] unit = new double[means.length];
        unit[index] = 1;
        return combination(unit, false);
    }

    /** The sd of the errors. */
    public Continuous sigma() {
        return solved.get().sigma;
    }

    /** The response of a new row with these predictors. */
    public Continuous predictive(double... values) {
        return combination(terms().row(values), true);
    }

    /** The regression line at these predictors: the expected response, without a new row's own error. */
    public Continuous expectedResponse(double... values) {
        return combination(terms().row(values), false);
    }

    private Continuous combination(double[] weights, boolean error) {
        Solved known = solved.get();
        return known.directions.combination(known.laws, weights, error);
    }

    @Override
    public SemiconjugateRegression update(Scatter more) {
        terms().requireWidth(more.width());
        if (more.count() == 0) {
            return this;
        }
        return new SemiconjugateRegression(
                terms(), means, sds, scalePrior, data.count() == 0 ? more : data.merge(more));
    }

    /** It is infinite for rows that are fitted exactly, if they make the posterior improper. */
    @Override
    public double logEvidence(Scatter more) {
        requireProper();
        SemiconjugateRegression after = update(more);
        return after.isProper() ? after.logMarginal() - logMarginal() : Double.POSITIVE_INFINITY;
    }

    private double logMarginal() {
        return data.count() == 0
                ? 0
                : solved.get().directions.logConstant()
                        + solved.get().sigma.table().logIntegral();
    }

    @Override
    public boolean isProper() {
        return design.get().lacking(scalePrior.onLogAxis()).isEmpty();
    }

    private void requireProper() {
        design.get().lacking(scalePrior.onLogAxis()).ifPresent(lacking -> {
            throw new ImproperException(lacking);
        });
    }

    /** Always refuses, since a summary holds a whole number of rows. */
    @Override
    public SemiconjugateRegression discount(double keep, Conjugate<Scatter> original) {
        throw new UnsupportedOperationException(
                "a semiconjugate regression cannot forget. Fit the recent rows alone, or use a linear regression");
    }

    @Override
    public List<Marginal> marginals() {
        Terms terms = terms();
        return Stream.concat(
                        IntStream.range(0, means.length).mapToObj(j -> Marginal.of(terms.parameter(j), beta(j))),
                        Stream.of(Marginal.of("sigma", sigma())))
                .toList();
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        sigma().fill(rng, columns[scaleIndex()], count);
        solved.get().directions.fill(rng, columns, count);
    }

    @Override
    public int scaleIndex() {
        return means.length;
    }

    @Override
    public Tails logScale() {
        return solved.get().sigma.table().logScale();
    }

    @Override
    public void score(double[][] draws, double[][] scores, int count) {
        solved.get().directions.score(draws, scores, count);
    }

    @Override
    public double scoreRounding() {
        return solved.get().directions.scoreRounding(logScale().quantileBelow(0.5));
    }

    @Override
    public Map<String, Object> state() {
        return stateOf(
                "predictors", predictors,
                "intercept", intercept,
                "mean", means,
                "sd", sds,
                "scalePrior", scalePrior.state(),
                "data", data.state());
    }
}
