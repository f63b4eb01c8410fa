package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.rng.UniformRandomProvider;

/** The Dirichlet law of shares that sum to 1, with density proportional to the product of x[k]^(alpha[k] - 1). */
public final class Dirichlet extends Law {
    private static final long serialVersionUID = 1;

    /** How far from 1 rounded shares may sum and still be on the simplex. */
    private static final double SUM_TOLERANCE = 1e-9;

    private final double[] concentrations;
    // after[k] sums the concentrations from k on, and before[k] those below k: total - alpha[k] would cancel.
    private final double[] before;
    private final double[] after;

    private Dirichlet(double[] concentrations) {
        this.concentrations = concentrations;
        int size = concentrations.length;
        before = new double[size + 1];
        after = new double[size + 1];
        for (int k = 0; k < size; k++) {
            before[k + 1] = before[k] + Checks.positive("concentration", concentrations[k]);
            after[size - 1 - k] = after[size - k] + concentrations[size - 1 - k];
        }
        Checks.finite("the sum of the concentrations", after[0]);
    }

    /** The law with these concentrations, of which there must be two or more. */
    public static Dirichlet of(double... concentrations) {
        if (concentrations.length < 2) {
            throw Checks.failure("the number of categories", "at least 2", concentrations.length);
        }
        return new Dirichlet(concentrations.clone());
    }

    /** The number of categories. */
    public int size() {
        return concentrations.length;
    }

    /** A copy of the concentrations. */
    public double[] concentrations() {
        return concentrations.clone();
    }

    /** The law of share k. */
    public Beta marginal(int k) {
        return Beta.of(concentrations[k], before[k] + after[k + 1]);
    }

    /** The law of share k as a fraction of what the earlier shares leave. These fractions are independent. */
    Beta stick(int k) {
        return Beta.of(concentrations[k], after[k + 1]);
    }

    /** The log density with respect to all shares but one; minus infinity off the simplex. */
    public double logDensity(double... shares) {
        requireSize("shares", shares.length);
        if (Math.abs(Sum.of(shares).getAsDouble() - 1) > SUM_TOLERANCE) {
            return Double.NEGATIVE_INFINITY;
        }
        // Independent Gamma variables, given that their sum is 1.
        double logDensity = -Gamma.ofShapeRate(after[0], after[0]).logDensity(1);
        for (int k = 0; k < size(); k++) {
            double factor = Gamma.ofShapeRate(concentrations[k], after[0]).logDensity(shares[k]);
            if (factor == Double.NEGATIVE_INFINITY) {
                return factor;
            }
            logDensity += factor;
        }
        return logDensity;
    }

    /** The density with respect to all shares but one. */
    public double density(double... shares) {
        return Math.exp(logDensity(shares));
    }

    /** Writes {@code count} exact draws as {@code columns[category][draw]}. Each is finite and sums to 1. */
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        requireSize("columns", columns.length);
        if (Arrays.stream(concentrations).allMatch(alpha -> alpha >= GammaDraws.MIN_PLAIN_SHAPE)) {
            for (int k = 0; k < size(); k++) {
                GammaDraws.fill(rng, concentrations[k], 1, columns[k], count);
            }
        } else {
            fillRelativeToLargest(rng, columns, count);
        }
        double[] sums = GammaDraws.scratch(count);
        for (int from = 0; from < count; from += sums.length) {
            normalise(columns, from, Math.min(sums.length, count - from), sums);
        }
    }

    private static void normalise(double[][] columns, int from, int size, double[] sums) {
        Arrays.fill(sums, 0);
        for (double[] column : columns) {
            for (int i = 0; i < size; i++) {
                sums[i] += column[from + i];
            }
        }
        for (int i = 0; i < size; i++) {
            sums[i] = 1 / sums[i];
        }
        for (double[] column : columns) {
            for (int i = 0; i < size; i++) {
                column[from + i] *= sums[i];
            }
        }
    }

    /** Gamma draws over the largest of their row, since at small concentrations all of a row can underflow. */
    private void fillRelativeToLargest(UniformRandomProvider rng, double[][] columns, int count) {
        double[] largest = new double[count];
        Arrays.fill(largest, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < size(); k++) {
            GammaDraws.fillLog(rng, concentrations[k], after[0], columns[k], count);
            for (int i = 0; i < count; i++) {
                largest[i] = Math.max(largest[i], columns[k][i]);
            }
        }
        for (double[] column : columns) {
            for (int i = 0; i < count; i++) {
                column[i] = Math.exp(column[i] - largest[i]);
            }
        }
    }

    void requireSize(String name, int length) {
        if (length != size()) {
            throw Checks.failure("the number of " + name, "that of the categories (" + size() + ")", length);
        }
    }

    @Override
    double[] parameters() {
        return concentrations;
    }
}
