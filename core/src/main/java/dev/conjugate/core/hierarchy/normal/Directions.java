package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.hierarchy.UnknownScale;
import dev.conjugate.core.hierarchy.table.LogScalePrior;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Triangular;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * A regression's coefficients as a centre plus a sum of directions, whose amounts are independent and Normal given sigma.
 * The first directions belong to the flat priors, and have sd sigma. The others are the singular vectors of the remaining
 * design in units of the prior's sds: there the prior has sd 1, and the data have sd sigma over the singular value.
 */
public final class Directions {
    private static final int BLOCK = 256;
    private static final double LARGEST = 1e140;

    /** The laws of the amounts given sigma. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Given(double sigma, double[] means, double[] sds) {}

    private final double[] centre;
    private final int[] order;
    private final int size;
    private final int flat;
    private final long rows;
    /** The rows that no direction uses up, and which speak of sigma alone. */
    private final double spare;

    private final double residual;
    private final double logDeterminant;

    // One entry for each direction. A singular value is 0 where the data say nothing.
    private final double[] singular;
    private final double[] byData;
    private final double[] byPrior;
    /** The singular vectors, over the columns with proper priors. */
    private final double[][] basis;
    /** {@code [coefficient][direction]}. */
    private final double[][] loadings;
    /** Its inverse. */
    private final double[][] amounts;

    public Directions(ReducedDesign design, double[] means, double[] sds, LogScalePrior prior) {
        // About a centre near the answer, no later step subtracts large numbers.
        centre = design.centre(means, sds, prior);
        double[][] root = design.about(centre);
        order = design.order;
        size = centre.length;
        flat = design.flat;
        rows = design.rows();
        residual = root[size][size];
        logDeterminant = Triangular.logDeterminant(Triangular.leading(root, flat));

        int proper = size - flat;
        double[][] scaled = IntStream.range(flat, size)
                .filter(i -> root[i][i] > 0)
                .mapToObj(i -> IntStream.rangeClosed(flat, size)
                        .mapToDouble(j -> j < size ? inRange(root[i][j] * sds[order[j]]) : root[i][j])
                        .toArray())
                .toArray(double[][]::new);
        OrthogonalRows.rotate(scaled, proper);
        spare = (double) (rows - flat - scaled.length);
        singular = new double[size];
        byData = new double[size];
        basis = new double[proper][proper];
        for (int k = 0; k < scaled.length; k++) {
            double[] row = scaled[k];
            double length = Triangular.length(Arrays.copyOf(row, proper));
            singular[flat + k] = length;
            byData[flat + k] = row[proper] / length;
            Arrays.setAll(basis[k], j -> row[j] / length);
        }
        OrthogonalRows.complete(basis, scaled.length);

        amounts = new double[size][size];
        for (int k = 0; k < size; k++) {
            for (int j = k < flat ? k : flat; j < size; j++) {
                amounts[k][order[j]] = k < flat ? root[k][j] : basis[k - flat][j - flat] / sds[order[j]];
            }
        }
        double[] toPrior = new double[size];
        Arrays.setAll(toPrior, j -> means[j] - centre[j]);
        byPrior = new double[size];
        Arrays.setAll(byPrior, k -> k < flat ? 0 : Triangular.dot(amounts[k], toPrior));
        IntStream.range(0, flat).forEach(k -> byData[k] = root[k][size]);
        loadings = loadings(root, sds);
    }

    private static double inRange(double product) {
        if (!(Math.abs(product) < LARGEST)) {
            throw new IllegalArgumentException(
                    "a predictor times its coefficient's prior sd must be below " + LARGEST + ": use a flat prior");
        }
        return product;
    }

    /** A step in a direction moves the coefficients with flat priors too, so that their own amounts stay as they were. */
    private double[][] loadings(double[][] root, double[] sds) {
        double[][] all = new double[size][size];
        for (int k = 0; k < size; k++) {
            double[] step = new double[size];
            for (int j = size - 1; j >= 0; j--) {
                if (j < flat) {
                    step[j] = ((j == k ? 1 : 0) - Triangular.dot(step, root[j])) / root[j][j];
                } else if (k >= flat) {
                    step[j] = sds[order[j]] * basis[k - flat][j - flat];
                }
                all[order[j]][k] = step[j];
            }
        }
        return all;
    }

    /** For a large sigma, the likelihood falls as sigma to minus this power. */
    public double decay() {
        return (double) (rows - flat);
    }

    /** The logs of the sigmas near which the likelihood bends. */
    public DoubleStream logBends() {
        DoubleStream ofDirections = IntStream.range(flat, size)
                .mapToObj(k -> DoubleStream.of(singular[k], singular[k] * Math.hypot(1, byData[k] - byPrior[k])))
                .flatMapToDouble(pair -> pair);
        return DoubleStream.concat(ofDirections, DoubleStream.of(residual / Math.sqrt(spare)))
                .map(Math::log);
    }

    /** What {@link #logLikelihood} leaves out. */
    public double logConstant() {
        double atPeak = residual == 0 ? 0 : -spare * (logPeak() + 0.5);
        return atPeak - logDeterminant - decay() * Logs.HALF_LOG_2_PI;
    }

    private double logPeak() {
        return Math.log(residual / Math.sqrt(spare));
    }

    /** The log likelihood of sigma, with the coefficients integrated out. */
    public double logLikelihood(double logSigma) {
        Sum sum = Sum.create();
        for (int k = flat; k < size && singular[k] > 0; k++) {
            double logSingular = Math.log(singular[k]);
            double logRatio = 2 * (logSigma - logSingular);
            double conflict = byData[k] - byPrior[k];
            sum.add(-logSingular - 0.5 * (Logs.log1pExp(logRatio) + conflict * conflict * Logs.logistic(-logRatio)));
        }
        if (residual == 0) {
            return sum.getAsDouble() - spare * logSigma;
        }
        // Measured from its peak, the residuals' term keeps its digits over any number of rows.
        double drop = 2 * (logPeak() - logSigma);
        return sum.getAsDouble() - 0.5 * spare * (Math.expm1(drop) - drop);
    }

    private double mean(int direction, double sigma, double sd) {
        if (direction < flat) {
            return byData[direction];
        }
        double ratio = sigma / singular[direction];
        return byData[direction] / (1 + ratio * ratio) + byPrior[direction] * sd * sd;
    }

    private double sd(int direction, double sigma) {
        if (direction < flat) {
            return sigma;
        }
        double ratio = singular[direction] / sigma;
        return ratio > LARGEST ? 1 / ratio : 1 / Math.sqrt(1 + ratio * ratio);
    }

    private static double held(double sigma) {
        return Math.max(Double.MIN_NORMAL, Math.min(1e300, sigma));
    }

    public Given given(double logSigma) {
        double sigma = held(Math.exp(logSigma));
        double[] sds = new double[size];
        double[] means = new double[size];
        Arrays.setAll(sds, k -> sd(k, sigma));
        Arrays.setAll(means, k -> mean(k, sigma, sds[k]));
        return new Given(sigma, means, sds);
    }

    /** The law of a weighted sum of the coefficients, with or without a new row's error. */
    public Continuous combination(GivenScale<Given> laws, double[] weights, boolean error) {
        double[] along = new double[size];
        for (int j = 0; j < size; j++) {
            Triangular.addMultiple(weights[j], loadings[j], along, size);
        }
        boolean grows = error || Arrays.stream(along, 0, flat).anyMatch(weight -> weight != 0);
        if (!error && Arrays.stream(along).allMatch(weight -> weight == 0)) {
            throw new IllegalArgumentException("a line without an intercept is exactly 0 where all the predictors are");
        }
        return laws.normal(
                Sum.ofProducts(weights, centre).getAsDouble(),
                given -> Triangular.dot(along, given.means),
                given -> {
                    double[] parts = new double[size + 1];
                    Arrays.setAll(parts, k -> k < size ? along[k] * given.sds[k] : error ? given.sigma : 0);
                    return Triangular.length(parts);
                },
                grows);
    }

    /** Draws the coefficients, given the draws of sigma in the column after theirs. */
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        var normal = ZigguratSampler.NormalizedGaussian.of(rng);
        double[][] drawn = new double[size][Math.min(count, BLOCK)];
        double[] sum = new double[Math.min(count, BLOCK)];
        for (int start = 0; start < count; start += BLOCK) {
            int length = Math.min(BLOCK, count - start);
            for (int k = 0; k < size; k++) {
                for (int i = 0; i < length; i++) {
                    double sigma = held(columns[size][start + i]);
                    double sd = sd(k, sigma);
                    drawn[k][i] = mean(k, sigma, sd) + sd * normal.sample();
                }
            }
            for (int j = 0; j < size; j++) {
                Arrays.fill(sum, 0);
                for (int k = 0; k < size; k++) {
                    Triangular.addMultiple(loadings[j][k], drawn[k], sum, length);
                }
                for (int i = 0; i < length; i++) {
                    columns[j][start + i] = centre[j] + sum[i];
                }
            }
        }
    }

    /**
     * See {@link UnknownScale#score}. The scores of the singular vectors are turned back to the coefficients' own axes. That
     * keeps them independent, and lets each speak mostly of one coefficient.
     */
    public void score(double[][] draws, double[][] scores, int count) {
        double[][] offsets = new double[size][count];
        for (int j = 0; j < size; j++) {
            Arrays.fill(scores[j], 0, count, 0);
            for (int i = 0; i < count; i++) {
                offsets[j][i] = draws[j][i] - centre[j];
            }
        }
        double[] amount = new double[count];
        for (int k = 0; k < size; k++) {
            Arrays.fill(amount, 0);
            for (int j = 0; j < size; j++) {
                Triangular.addMultiple(amounts[k][j], offsets[j], amount, count);
            }
            for (int i = 0; i < count; i++) {
                double sigma = held(draws[size][i]);
                double sd = sd(k, sigma);
                amount[i] = (amount[i] - mean(k, sigma, sd)) / sd;
            }
            if (k < flat) {
                Triangular.addMultiple(1, amount, scores[order[k]], count);
            } else {
                for (int j = flat; j < size; j++) {
                    Triangular.addMultiple(basis[k - flat][j - flat], amount, scores[order[j]], count);
                }
            }
        }
    }

    /** See {@link UnknownScale#scoreRounding}. */
    public double scoreRounding(double logSigma) {
        Given given = given(logSigma);
        double[] reach = new double[size];
        Arrays.setAll(reach, k -> Math.abs(given.means[k]) + given.sds[k]);
        double[] errors = new double[size];
        Arrays.setAll(errors, j -> Math.ulp(Math.abs(centre[j]) + absoluteDot(loadings[j], reach)));
        return IntStream.range(0, size)
                .mapToDouble(k -> 2 * absoluteDot(amounts[k], errors) / given.sds[k])
                .max()
                .orElseThrow();
    }

    private static double absoluteDot(double[] signed, double[] positive) {
        return Triangular.dot(Arrays.stream(signed).map(Math::abs).toArray(), positive);
    }
}
