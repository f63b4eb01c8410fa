package dev.conjugate.core.math;

import dev.conjugate.core.value.InvalidValueException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.core.Norm;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** The weights of a finite mixture, and the averages over its components. They are kept as logs, so none underflows. */
public final class MixingWeights implements Serializable {
    private static final long serialVersionUID = 1;

    /** Draws from one component. */
    @FunctionalInterface
    public interface ComponentDraws {
        void fill(int component, double[][] columns, int count);
    }

    private final double[] logs;
    private final double[] cumulative;
    private final int heaviest;

    private MixingWeights(double[] logs, int heaviest) {
        this.logs = logs;
        this.heaviest = heaviest;
        cumulative = new double[logs.length];
        Arrays.setAll(cumulative, k -> (k == 0 ? 0 : cumulative[k - 1]) + weight(k));
    }

    /** Weights in proportion to exp(logWeight), for so many components. Those that already sum to 1 keep their bits. */
    public static MixingWeights of(double[] logWeights, int components) {
        if (logWeights.length != components || components == 0) {
            throw new InvalidValueException(
                    "weights",
                    "must be one for each component, and at least one, but were " + logWeights.length + " for "
                            + components);
        }
        int heaviest = 0;
        for (int k = 0; k < components; k++) {
            heaviest = Checks.finite("a log weight", logWeights[k]) > logWeights[heaviest] ? k : heaviest;
        }
        double top = logWeights[heaviest];
        double others = 0;
        for (int k = 0; k < components; k++) {
            others += k == heaviest ? 0 : Math.exp(logWeights[k] - top);
        }
        double logTotal = Math.log1p(others);
        double[] logs = logWeights.clone();
        if (Math.abs(top + logTotal) > 2e-14 * Math.abs(top)) {
            Arrays.setAll(logs, k -> (logWeights[k] - top) - logTotal);
        }
        return new MixingWeights(logs, heaviest);
    }

    public int size() {
        return logs.length;
    }

    /** The first component of the greatest weight. */
    public int heaviest() {
        return heaviest;
    }

    public double log(int component) {
        return logs[component];
    }

    public double[] logs() {
        return logs.clone();
    }

    public double weight(int component) {
        return Math.exp(logs[component]);
    }

    /** The log of the weighted mean of exp(logValue). */
    public double logAverage(IntToDoubleFunction logValue) {
        double top = Double.NEGATIVE_INFINITY;
        double sum = 0;
        for (int k = 0; k < logs.length; k++) {
            double term = logs[k] + logValue.applyAsDouble(k);
            if (term > top) {
                sum = sum * Math.exp(top - term) + 1;
                top = term;
            } else if (!(term <= top - Logs.NEGLIGIBLE)) {
                sum += Math.exp(term - top);
            }
        }
        return top + Math.log(sum);
    }

    /** The log of a tail of the mixture. Near 0 it comes from the opposite tail, which has the digits. */
    public double logTail(IntToDoubleFunction logTail, IntToDoubleFunction logOpposite) {
        double log = logAverage(logTail);
        return log > -0.05 ? Logs.complement(logAverage(logOpposite)) : log;
    }

    /** The mixture's mean. An infinite or undefined mean of any component is the mixture's, however light it is. */
    public double mean(IntToDoubleFunction means) {
        double origin = origin(means);
        return origin + meanFrom(origin, means);
    }

    /** The mixture's standard deviation, also where a square would overflow or underflow. */
    public double standardDeviation(IntToDoubleFunction means, IntToDoubleFunction sds) {
        double origin = origin(means);
        double centre = meanFrom(origin, means);
        double[] parts = new double[2 * logs.length];
        for (int k = 0; k < logs.length; k++) {
            parts[2 * k] = scaled(sds.applyAsDouble(k), logs[k] / 2);
            parts[2 * k + 1] =
                    Double.isFinite(centre) ? scaled((means.applyAsDouble(k) - origin) - centre, logs[k] / 2) : 0;
        }
        return Norm.L2.of(parts);
    }

    /** Means are measured from the heaviest, which keeps the digits of close means with a large offset. */
    private double origin(IntToDoubleFunction means) {
        double origin = means.applyAsDouble(heaviest);
        return Double.isFinite(origin) ? origin : 0;
    }

    private double meanFrom(double origin, IntToDoubleFunction means) {
        double sum = 0;
        for (int k = 0; k < logs.length; k++) {
            sum += scaled(means.applyAsDouble(k) - origin, logs[k]);
        }
        return sum;
    }

    private static double scaled(double value, double logFactor) {
        return Math.copySign(Logs.timesExp(Math.abs(value), logFactor), value);
    }

    /** Writes independent draws to {@code columns[parameter][0..count)}, each from a component chosen by its weight. */
    public void fill(UniformRandomProvider rng, double[][] columns, int count, ComponentDraws draws) {
        // The places of each component's draws are chained, so that it can make them all at once.
        int[] sizes = new int[logs.length];
        int[] last = new int[logs.length];
        int[] previous = new int[count];
        for (int i = 0; i < count; i++) {
            int k = draw(rng);
            sizes[k]++;
            previous[i] = last[k];
            last[k] = i;
        }
        double[][] own = new double[columns.length][Arrays.stream(sizes).max().orElse(0)];
        for (int k = 0; k < logs.length; k++) {
            if (sizes[k] > 0) {
                draws.fill(k, own, sizes[k]);
            }
            for (int j = 0, place = last[k]; j < sizes[k]; j++, place = previous[place]) {
                for (int c = 0; c < columns.length; c++) {
                    columns[c][place] = own[c][j];
                }
            }
        }
    }

    /** A component, chosen by its weight. */
    public int draw(UniformRandomProvider rng) {
        int found = Arrays.binarySearch(cumulative, rng.nextDouble());
        int k = found >= 0 ? found + 1 : -found - 1;
        return k < logs.length ? k : heaviest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MixingWeights that && Arrays.equals(logs, that.logs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(logs);
    }

    @Override
    public String toString() {
        return Arrays.toString(Arrays.stream(logs).map(Math::exp).toArray());
    }
}
