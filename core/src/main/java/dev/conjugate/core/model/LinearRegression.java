package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.math.Terms;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Linear regression with Normal errors: the coefficients given the variance are Normal(mean, variance kappa^-1), with
 * variance ~ InverseGamma(shape, scale). The intercept comes first, unless the model is built without one.
 *
 * <p>The matrix kappa is held by its triangular root, which keeps more digits.
 */
public final class LinearRegression extends Value implements Conjugate<Scatter> {
    private static final long serialVersionUID = 1L;

    private final List<String> predictors;
    private final double[] mean;
    private final double[][] root;
    private final GammaState precision;

    /** The prior with one mean for all coefficients, and kappa times the identity. */
    public LinearRegression(List<String> predictors, double mean, double kappa, double shape, double scale) {
        this(new Terms(predictors, true), mean, kappa, shape, scale);
    }

    /** Kappa is symmetric and positive definite. */
    public LinearRegression(List<String> predictors, double[] mean, double[][] kappa, double shape, double scale) {
        this(new Terms(predictors, true), mean, kappa, shape, scale);
    }

    private LinearRegression(Terms terms, double mean, double kappa, double shape, double scale) {
        this(
                terms,
                Triangular.constant(mean, terms.size()),
                Triangular.ofIdentity(Checks.positive("kappa", kappa), terms.size()),
                GammaState.proper(shape, "scale", scale));
    }

    private LinearRegression(Terms terms, double[] mean, double[][] kappa, double shape, double scale) {
        this(terms, mean, Triangular.of("kappa", kappa, terms.size()), GammaState.proper(shape, "scale", scale));
    }

    private LinearRegression(Terms terms, double[] mean, double[][] root, GammaState precision) {
        this.predictors = terms.predictors();
        this.mean = Triangular.checkedCopy("mean", mean, root.length);
        this.root = root;
        this.precision = precision;
    }

    /** As the constructor, for a line through the origin. */
    public static LinearRegression withoutIntercept(
            List<String> predictors, double mean, double kappa, double shape, double scale) {
        return new LinearRegression(new Terms(predictors, false), mean, kappa, shape, scale);
    }

    /** As the constructor, for a line through the origin. */
    public static LinearRegression withoutIntercept(
            List<String> predictors, double[] mean, double[][] kappa, double shape, double scale) {
        return new LinearRegression(new Terms(predictors, false), mean, kappa, shape, scale);
    }

    /** The improper prior that is flat in the coefficients and the log variance. It leads to least squares. */
    public static LinearRegression reference(List<String> predictors) {
        return reference(new Terms(predictors, true));
    }

    /** As {@link #reference}, for a line through the origin. */
    public static LinearRegression referenceWithoutIntercept(List<String> predictors) {
        return reference(new Terms(predictors, false));
    }

    private static LinearRegression reference(Terms terms) {
        int size = terms.size();
        return restore(terms, new double[size], new double[size][size], emptyShape(size), 0);
    }

    /**
     * A saved belief with an intercept, which may be improper. It takes {@link #kappaRoot()}, since forming kappa loses
     * digits.
     */
    public static LinearRegression restore(
            List<String> predictors, double[] mean, double[][] kappaRoot, double shape, double scale) {
        return restore(new Terms(predictors, true), mean, kappaRoot, shape, scale);
    }

    private static LinearRegression restore(
            Terms terms, double[] mean, double[][] kappaRoot, double shape, double scale) {
        return new LinearRegression(
                terms,
                mean,
                Triangular.checkedCopy("the root of kappa", kappaRoot, terms.size()),
                GammaState.restore(shape, emptyShape(terms.size()), "scale", scale));
    }

    @JsonCreator
    public static LinearRegression restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> restore(
                        new Terms(s.names("predictors"), s.unlessOff("intercept")),
                        s.vector("mean"),
                        s.matrix("kappaRoot"),
                        s.number("shape"),
                        s.number("scale")));
    }

    /** That of the reference prior. */
    private static double emptyShape(int coefficients) {
        return -0.5 * coefficients;
    }

    /** Without the intercept. */
    public List<String> predictors() {
        return predictors;
    }

    public boolean hasIntercept() {
        return mean.length != predictors.size();
    }

    private Terms terms() {
        return new Terms(predictors, hasIntercept());
    }

    public double[] mean() {
        return mean.clone();
    }

    public double[][] kappa() {
        return Triangular.square(root);
    }

    /** The upper triangular R with R'R = kappa. So sqrt(precision) R (beta - mean) is standard Normal. */
    public double[][] kappaRoot() {
        return Triangular.copy(root);
    }

    public double shape() {
        return precision.shape();
    }

    public double scale() {
        return precision.rate();
    }

    /** The law of one coefficient, where 0 is the intercept if there is one. */
    public StudentT beta(int index) {
        double[] unit = new double[mean.length];
        unit[index] = 1;
        return coefficients().combination(unit, 0);
    }

    public InverseGamma variance() {
        return proper().reciprocalLaw();
    }

    /** The response of a new row with these predictors. */
    public StudentT predictive(double... values) {
        return coefficients().combination(terms().row(values), 1);
    }

    /** The regression line at these predictors: the expected response, without a new row's own error. */
    public StudentT expectedResponse(double... values) {
        return coefficients().combination(terms().row(values), 0);
    }

    private CoefficientLaw coefficients() {
        return new CoefficientLaw(mean, root, proper());
    }

    @Override
    public LinearRegression update(Scatter data) {
        LeastSquares fit = fit(data);
        return data.count() == 0
                ? this
                : new LinearRegression(
                        terms(), fit.coefficients(), fit.root(), precision.plus(0.5 * data.count(), fit.halfSquares()));
    }

    @Override
    public double logEvidence(Scatter data) {
        LeastSquares fit = fit(data);
        return proper().logEvidenceOfErrors(data.count(), fit.halfSquares()) + fit.logDeterminantRatio();
    }

    private LeastSquares fit(Scatter data) {
        terms().requireWidth(data.width());
        return new LeastSquares(root, mean, scale() == 0, data);
    }

    @Override
    public boolean isProper() {
        return precision.isProper() && Triangular.isFullRank(root);
    }

    private GammaState proper() {
        if (shape() <= 0) {
            throw new ImproperException("more rows than the " + mean.length + " coefficients");
        }
        int dependent = Triangular.firstDependent(root);
        if (dependent >= 0) {
            throw new ImproperException(terms().fullRank(dependent));
        }
        if (scale() == 0) {
            throw new ImproperException(Terms.someResidual());
        }
        return precision;
    }

    @Override
    public LinearRegression discount(double keep, Conjugate<Scatter> original) {
        var discount = new Discount(keep);
        LinearRegression first = Discount.sameModel(this, original);
        Discount.requireSame("predictors", predictors, first.predictors);
        if (hasIntercept() != first.hasIntercept()) {
            throw new IllegalArgumentException("the original prior must have an intercept only if this belief has");
        }
        // Each belief counts as the rows of its root. Least squares on them gives the step from this mean.
        int size = mean.length;
        double[][] joint = discount.blendRoots(rowsAbout(mean), first.rowsAbout(mean));
        double[] moved = Triangular.coefficients(joint, size);
        Arrays.setAll(moved, i -> mean[i] + moved[i]);
        double residual = joint[size][size];
        return new LinearRegression(
                terms(),
                moved,
                Triangular.leading(joint, size),
                precision.blend(discount, first.precision, 0.5 * residual * residual));
    }

    /** The rows of the root, each followed by its response: its product with the mean's distance from a point. */
    private double[][] rowsAbout(double[] point) {
        double[] distance = new double[mean.length];
        Arrays.setAll(distance, i -> mean[i] - point[i]);
        return Arrays.stream(root)
                .map(row -> DoubleStream.concat(Arrays.stream(row), DoubleStream.of(Triangular.dot(distance, row)))
                        .toArray())
                .toArray(double[][]::new);
    }

    @Override
    public List<Marginal> marginals() {
        List<Marginal> all = new ArrayList<>();
        Terms terms = terms();
        for (StudentT law : coefficients().marginals()) {
            all.add(Marginal.of(terms.parameter(all.size()), law));
        }
        all.add(Marginal.of("variance", variance()));
        return List.copyOf(all);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        coefficients().fill(rng, columns, count);
    }

    @Override
    public Map<String, Object> state() {
        Map<String, Object> state = new LinkedHashMap<>(
                stateOf("predictors", predictors, "mean", mean, "kappaRoot", root, "shape", shape(), "scale", scale()));
        if (!hasIntercept()) {
            state.put("intercept", false);
        }
        return Collections.unmodifiableMap(state);
    }
}
