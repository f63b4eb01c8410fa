package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Relief;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.StandardNormal;
import dev.conjugate.core.math.Triangular;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A Normal law averaged over an unknown scale. The bulk is served quickly from a few components, since there may be one such
 * law for each of very many groups. Far tails, and whatever Newton's method does not settle, go to a finer general mixture.
 */
final class NormalBlend implements Continuous {
    private static final long serialVersionUID = 1L;

    /** The few components have an absolute error, which leaves a tail below this fewer than eight digits. */
    private static final double FAR = 1e-4;

    private static final double LIGHT = 1e-12;
    private static final double[] RUNGS = {-8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8};
    private static final double PEAK = Math.exp(-Logs.HALF_LOG_2_PI);
    private static final int NEWTON_STEPS = 12;
    private static final int HALVINGS = 4;
    /** After a Newton step this small, in widths of the law, the error is about its square. */
    private static final double SETTLED = 1e-6;

    private final double origin;
    private final double[] weights;
    private final double[] means;
    private final double[] sds;
    /** The order from which moments do not exist. */
    private final double tailIndex;

    private final double centre;
    /** A width of the bulk that heavy tails do not inflate. */
    private final double width;

    private final transient Supplier<ContinuousMixture> refine;
    private volatile @Nullable ContinuousMixture fine;

    NormalBlend(
            double origin,
            double[] weights,
            double[] means,
            double[] sds,
            double tailIndex,
            Supplier<ContinuousMixture> refine) {
        this.origin = origin;
        this.weights = weights;
        this.means = means;
        this.sds = sds;
        this.tailIndex = tailIndex;
        this.refine = refine;
        double mass = 0;
        int middle = 0;
        while (middle + 1 < weights.length && mass + weights[middle] < 0.5) {
            mass += weights[middle++];
        }
        double shift = 0;
        for (int k = 0; k < weights.length; k++) {
            shift += weights[k] * (means[k] - means[middle]);
        }
        centre = means[middle] + shift;
        width = sds[middle];
    }

    private ContinuousMixture fine() {
        ContinuousMixture known = fine;
        if (known == null) {
            known = refine.get();
            fine = known;
        }
        return known;
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        fine = fine();
        out.defaultWriteObject();
    }

    /** The probability below (side 1) or above (side -1) an offset from the origin. */
    private double tail(double offset, int side) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            double z = side * (offset - means[k]) / sds[k];
            sum += z > 9 ? weights[k] : z < -9 ? 0 : weights[k] * StandardNormal.below(z);
        }
        return Math.min(1, sum);
    }

    /** The density at an offset, times the width, and its first two derivatives in widths. */
    private record Height(double value, double slope, double bend) {}

    private Height height(double offset) {
        double value = 0;
        double slope = 0;
        double bend = 0;
        for (int k = 0; k < weights.length; k++) {
            double z = (offset - means[k]) / sds[k];
            if (!(Math.abs(z) > 12)) {
                double ratio = width / sds[k];
                double term = weights[k] * ratio * Math.exp(-0.5 * z * z);
                value += term;
                slope -= term * z * ratio;
                bend += term * (z * z - 1) * ratio * ratio;
            }
        }
        return new Height(PEAK * value, PEAK * slope, PEAK * bend);
    }

    @Override
    public double logDensity(double x) {
        double height = height(x - origin).value;
        return height > FAR / 100 ? Math.log(height) - Math.log(width) : fine().logDensity(x);
    }

    @Override
    public double cumulativeProbability(double x) {
        double tail = tail(x - origin, 1);
        return tail < FAR || tail > 1 - LIGHT ? fine().cumulativeProbability(x) : tail;
    }

    @Override
    public double survivalProbability(double x) {
        double tail = tail(x - origin, -1);
        return tail < FAR || tail > 1 - LIGHT ? fine().survivalProbability(x) : tail;
    }

    @Override
    public double logCumulativeProbability(double x) {
        double tail = tail(x - origin, 1);
        return tail < FAR || tail > 1 - FAR ? fine().logCumulativeProbability(x) : Math.log(tail);
    }

    @Override
    public double logSurvivalProbability(double x) {
        double tail = tail(x - origin, -1);
        return tail < FAR || tail > 1 - FAR ? fine().logSurvivalProbability(x) : Math.log(tail);
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        double offset = quantile(Checks.probability("p", p), 1);
        return Double.isNaN(offset) ? fine().inverseCumulativeProbability(p) : origin + offset;
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        double offset = quantile(Checks.probability("p", p), -1);
        return Double.isNaN(offset) ? fine().inverseSurvivalProbability(p) : origin + offset;
    }

    /** By Newton's method on the Normal score of the tail, which is nearly straight; NaN if that does not settle. */
    private double quantile(double p, int side) {
        if (p < FAR || p > 1 - FAR) {
            return Double.NaN;
        }
        double wanted = StandardNormal.quantile(p);
        double offset = centre + side * wanted * width;
        for (int i = 0; i < NEWTON_STEPS && Double.isFinite(offset); i++) {
            double z = StandardNormal.quantile(tail(offset, side));
            Height height = height(offset);
            double step = side * (wanted - z) * PEAK * Math.exp(-0.5 * z * z) / height.value;
            offset += step * width;
            if (Math.abs(step) < SETTLED && Math.abs(step * height.slope) < SETTLED * 10 * height.value) {
                return offset;
            }
        }
        return Double.NaN;
    }

    @Override
    public double getMean() {
        return tailIndex > 1 ? origin + centre : Double.NaN;
    }

    @Override
    public double standardDeviation() {
        if (tailIndex <= 2) {
            return tailIndex > 1 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        double[] parts = new double[weights.length];
        Arrays.setAll(parts, k -> Math.sqrt(weights[k]) * Math.hypot(sds[k], means[k] - centre));
        return Triangular.length(parts);
    }

    @Override
    public OptionalDouble mode() {
        double offset = centre;
        for (int i = 0; i < NEWTON_STEPS; i++) {
            Height height = height(offset);
            // Newton's method on the log density, with a short step uphill where that is convex.
            double rise = height.slope / height.value;
            double sharpness = rise * rise - height.bend / height.value;
            double step = rise / (sharpness > 0 ? sharpness : 1 + rise * rise);
            offset += step * width;
            if (sharpness > 0 && Math.abs(step) * Math.sqrt(sharpness) < SETTLED) {
                if (isHighest(offset, height.value, width / Math.sqrt(sharpness))) {
                    return OptionalDouble.of(origin + offset);
                }
                break;
            }
        }
        return relief().mode();
    }

    /** Whether the density is provably concave about this peak, and lower wherever else it may have one. */
    private boolean isHighest(double peak, double height, double ownWidth) {
        Interval peaks = peaks();
        for (double reach = ownWidth; reach > ownWidth / 10; reach /= 2) {
            double from = Math.min(peak, Math.max(peaks.lower(), peak - reach));
            double to = Math.max(peak, Math.min(peaks.upper(), peak + reach));
            if (isConcave(from, to)) {
                return everywhere(peaks.lower(), from, (a, b) -> a >= b || bound(a, b, false) < height, HALVINGS)
                        && everywhere(to, peaks.upper(), (a, b) -> a >= b || bound(a, b, false) < height, HALVINGS);
            }
        }
        return false;
    }

    /** A component's second derivative rises with the distance from its mean, as far as the root of 3 sds. */
    private boolean isConcave(double from, double to) {
        double most = 0;
        for (int k = 0; k < weights.length; k++) {
            double z = Math.min(Math.sqrt(3), Math.max(means[k] - from, to - means[k]) / sds[k]);
            double ratio = width / sds[k];
            most += weights[k] * ratio * ratio * ratio * (z * z - 1) * Math.exp(-0.5 * z * z);
        }
        return most < 0;
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        double half = -StandardNormal.quantile((1 - Checks.fraction("level", level)) / 2) * width;
        return onePiece(level, centre - half, centre + half)
                .or(() -> {
                    Interval central = interval(level);
                    return onePiece(level, central.lower() - origin, central.upper() - origin);
                })
                .map(List::of)
                .orElseGet(() -> relief().region(level));
    }

    /** Newton's method for two ends of equal density. They are returned only if they provably bound the whole region. */
    private Optional<Interval> onePiece(double level, double from, double to) {
        double lower = from;
        double upper = to;
        for (int i = 0; i < NEWTON_STEPS && level < 1 - FAR && lower < upper; i++) {
            Height left = height(lower);
            Height right = height(upper);
            double outside = tail(lower, 1) + tail(upper, -1);
            double excess = outside * Math.log(outside / (1 - level));
            double tilt = Math.log(left.value / right.value);
            double rise = left.slope / left.value;
            double fall = -right.slope / right.value;
            double determinant = left.value * fall + right.value * rise;
            double lowerStep = -(excess * fall + tilt * right.value) / determinant;
            double upperStep = (excess * rise - tilt * left.value) / determinant;
            lower += lowerStep * width;
            upper += upperStep * width;
            if (Math.max(width / Math.abs(upper - lower), Math.max(rise, fall))
                            * (Math.abs(lowerStep) + Math.abs(upperStep))
                    < 10 * SETTLED) {
                return holdsEveryPeak(lower, upper, left.value)
                        ? Optional.of(new Interval(origin + lower, origin + upper))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Whether the components' peaks lie between the ends, and the density stays above the ends' from the first to the last. */
    private boolean holdsEveryPeak(double lower, double upper, double height) {
        Interval peaks = peaks();
        return lower < peaks.lower()
                && peaks.upper() < upper
                && everywhere(peaks.lower(), peaks.upper(), (a, b) -> bound(a, b, true) > height, HALVINGS);
    }

    /** The range of the components' peaks, outside which the density only falls away. */
    private Interval peaks() {
        double first = centre;
        double last = centre;
        for (int k = 0; k < weights.length; k++) {
            if (weights[k] > LIGHT) {
                first = Math.min(first, means[k]);
                last = Math.max(last, means[k]);
            }
        }
        return new Interval(first, last);
    }

    /** A lower or an upper bound on the {@link Height} between two offsets. */
    private double bound(double from, double to, boolean lower) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            double distance = lower
                    ? Math.max(means[k] - from, to - means[k])
                    : Math.max(0, Math.max(from - means[k], means[k] - to));
            double z = distance / sds[k];
            sum += weights[k] * (width / sds[k]) * PEAK * Math.exp(-0.5 * z * z);
        }
        return sum;
    }

    /** Whether a claim about a range holds for the whole, or for each of its parts. */
    private static boolean everywhere(double from, double to, BiPredicate<Double, Double> claim, int halvings) {
        double middle = 0.5 * (from + to);
        return claim.test(from, to)
                || (halvings > 0
                        && everywhere(from, middle, claim, halvings - 1)
                        && everywhere(middle, to, claim, halvings - 1));
    }

    private Relief relief() {
        List<double[]> ladders = new ArrayList<>();
        for (int k = 0; k < weights.length; k++) {
            if (weights[k] > LIGHT) {
                double[] rungs = RUNGS.clone();
                for (int i = 0; i < rungs.length; i++) {
                    rungs[i] = origin + (means[k] + rungs[i] * sds[k]);
                }
                ladders.add(rungs);
            }
        }
        return Relief.of(this, ladders);
    }

    @Override
    public double getSupportLowerBound() {
        return Double.NEGATIVE_INFINITY;
    }

    @Override
    public double getSupportUpperBound() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        fine().fill(rng, out, count);
    }
}
