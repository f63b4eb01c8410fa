package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.joint.InverseWishart;
import dev.conjugate.core.joint.MultivariateT;
import dev.conjugate.core.joint.NormalWishart;
import dev.conjugate.core.joint.Wishart;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The mean vector and covariance matrix of Normal rows, under a Normal-inverse-Wishart prior: mu given the covariance is
 * Normal(mean, covariance / kappa), with covariance ~ InverseWishart(df, scale).
 *
 * <p>The parameters are each mu, and then the covariances on and above the diagonal, row by row.
 */
public final class MultivariateNormal extends Value implements Conjugate<Scatter> {
    private static final long serialVersionUID = 1L;

    /** The df of the reference prior. */
    private static final double EMPTY_DF = -1;

    private final List<String> variables;
    private final double[] mean;
    private final double kappa;
    private final double df;
    private final double[][] root;

    /** The prior with one mean for all variables, and scale times the identity. */
    public MultivariateNormal(List<String> variables, double mean, double kappa, double df, double scale) {
        this(
                Checks.distinct("variables", variables, 1),
                Triangular.constant(mean, variables.size()),
                Triangular.ofIdentity(Checks.positive("scale", scale), variables.size()),
                Checks.positive("kappa", kappa),
                Wishart.checkedDf(df, variables.size()));
    }

    /** The scale is symmetric and positive definite. */
    public MultivariateNormal(List<String> variables, double[] mean, double kappa, double df, double[][] scale) {
        this(
                Checks.distinct("variables", variables, 1),
                mean,
                Triangular.of("scale", scale, variables.size()),
                Checks.positive("kappa", kappa),
                Wishart.checkedDf(df, variables.size()));
    }

    private MultivariateNormal(List<String> variables, double[] mean, double[][] root, double kappa, double df) {
        this.variables = variables;
        this.mean = Triangular.checkedCopy("mean", mean, variables.size());
        this.root = root;
        this.kappa = kappa;
        this.df = df;
    }

    /** The improper prior that is flat in the means, times det(covariance)^-(d+1)/2. */
    public static MultivariateNormal reference(List<String> variables) {
        int size = variables.size();
        return restore(variables, new double[size], 0, EMPTY_DF, new double[size][size]);
    }

    /** A saved belief, which may be improper. It takes {@link #scaleRoot()}, since forming the scale loses digits. */
    public static MultivariateNormal restore(
            List<String> variables, double[] mean, double kappa, double df, double[][] scaleRoot) {
        Checks.nonNegative("df + 1", df - EMPTY_DF);
        return new MultivariateNormal(
                Checks.distinct("variables", variables, 1),
                mean,
                Triangular.checkedCopy("the root of scale", scaleRoot, variables.size()),
                Checks.nonNegative("kappa", kappa),
                df);
    }

    @JsonCreator
    public static MultivariateNormal restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> restore(
                        s.names("variables"),
                        s.vector("mean"),
                        s.number("kappa"),
                        s.number("df"),
                        s.matrix("scaleRoot")));
    }

    /** The belief that is given for mu and the precision matrix. */
    public static MultivariateNormal of(List<String> variables, NormalWishart law) {
        return restore(
                variables,
                law.mean(),
                law.kappa(),
                law.precision().df(),
                law.precision().inverseRoot());
    }

    /** The same belief about mu and the precision matrix. The Wishart's scale is the inverse of the scale here. */
    public NormalWishart toNormalWishart() {
        requireProper();
        return new NormalWishart(mean, kappa, Wishart.ofInverseRoot(df, root));
    }

    public List<String> variables() {
        return variables;
    }

    public double[] mean() {
        return mean.clone();
    }

    public double kappa() {
        return kappa;
    }

    public double df() {
        return df;
    }

    public double[][] scale() {
        return Triangular.square(root);
    }

    /** The upper triangular R with R'R = scale. */
    public double[][] scaleRoot() {
        return Triangular.copy(root);
    }

    /** The joint law of the means. */
    public MultivariateT mu() {
        return meanPlusErrors(0);
    }

    /** The marginal law of the covariance matrix. */
    public InverseWishart covariance() {
        requireProper();
        return InverseWishart.ofRoot(df, root);
    }

    /** The next row. */
    public MultivariateT predictive() {
        return meanPlusErrors(1);
    }

    private MultivariateT meanPlusErrors(int errors) {
        requireProper();
        double tDf = df - (mean.length - 1);
        return MultivariateT.ofRoot(tDf, mean, Triangular.times(root, Math.sqrt((1 / kappa + errors) / tDf)));
    }

    @Override
    public MultivariateNormal update(Scatter data) {
        ScatterUpdate update = by(data);
        long n = data.count();
        return n == 0 ? this : new MultivariateNormal(variables, update.mean(), update.root(), kappa + n, df + n);
    }

    @Override
    public double logEvidence(Scatter data) {
        requireProper();
        return by(data).logEvidence(df);
    }

    private ScatterUpdate by(Scatter data) {
        if (data.width() != mean.length) {
            throw new IllegalArgumentException(
                    "a row must have the variables " + variables + ", but had " + data.width() + " values");
        }
        return new ScatterUpdate(mean, kappa, root, data);
    }

    @Override
    public boolean isProper() {
        return kappa > 0 && df > mean.length - 1 && Triangular.isFullRank(root);
    }

    private void requireProper() {
        if (kappa == 0 || df <= mean.length - 1) {
            throw new ImproperException("more rows than the " + mean.length + " variables");
        }
        int dependent = Triangular.firstDependent(root);
        if (dependent >= 0) {
            throw new ImproperException("variables that vary independently, but \"" + variables.get(dependent)
                    + "\" is constant or a linear combination of those before it");
        }
    }

    @Override
    public MultivariateNormal discount(double keep, Conjugate<Scatter> original) {
        var discount = new Discount(keep);
        MultivariateNormal first = Discount.sameModel(this, original);
        Discount.requireSame("variables", variables, first.variables);
        double[] pooled = new double[mean.length];
        Arrays.setAll(pooled, j -> discount.pool(mean[j], kappa, first.mean[j], first.kappa));
        double weight = Math.sqrt(discount.distanceWeight(kappa, first.kappa));
        double[] distance = new double[mean.length];
        Arrays.setAll(distance, j -> weight * (mean[j] - first.mean[j]));
        double[][] blended = discount.blendRoots(root, first.root);
        Triangular.absorb(blended, distance);
        return new MultivariateNormal(
                variables, pooled, blended, discount.blend(kappa, first.kappa), discount.blend(df, first.df));
    }

    @Override
    public List<Marginal> marginals() {
        MultivariateT mu = mu();
        InverseWishart covariance = covariance();
        List<Marginal> all = new ArrayList<>();
        for (int i = 0; i < mean.length; i++) {
            all.add(Marginal.of("mu[" + variables.get(i) + "]", mu.marginal(i)));
        }
        for (int i = 0; i < mean.length; i++) {
            for (int j = i; j < mean.length; j++) {
                String name = "covariance[" + variables.get(i) + "," + variables.get(j) + "]";
                all.add(
                        i == j
                                ? Marginal.of(name, covariance.diagonal(i))
                                : new Marginal(
                                        name,
                                        covariance.mean(i, j),
                                        covariance.standardDeviation(i, j),
                                        Optional.empty()));
            }
        }
        return List.copyOf(all);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        int size = mean.length;
        double[][] offsets = Arrays.copyOf(columns, size);
        covariance().fill(rng, Arrays.copyOfRange(columns, size, columns.length), offsets, count);
        double spread = 1 / Math.sqrt(kappa);
        for (int i = 0; i < size; i++) {
            for (int draw = 0; draw < count; draw++) {
                offsets[i][draw] = mean[i] + spread * offsets[i][draw];
            }
        }
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("variables", variables, "mean", mean, "kappa", kappa, "df", df, "scaleRoot", root);
    }
}
