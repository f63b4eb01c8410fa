package dev.conjugate.validation.battery;

import java.util.stream.IntStream;

/**
 * The sums of one feature over batches of consecutive draws, and the estimates of variance that they give. A chain that is
 * shorter than the others has empty batches at its end.
 *
 * @param residuals by chain and then batch: the weighted sum of the feature less its overall mean, over the total weight.
 *     They sum to zero, and the variance of that sum is the variance of the mean
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Batches(double[] residuals, Batching batching) {
    /** An autocorrelation that lasts longer than this many pairs of lags is estimated again, from longer batches. */
    private static final int MOST_PAIRS = 16;

    /** The sum ends at a term this small beside it. Going on would only follow noise. */
    private static final double NEGLIGIBLE = 0.003;

    private static final int FEWEST_DF = 14;

    /** Batches made of {@code factor} consecutive ones. */
    Batches merged(int factor) {
        return new Batches(batching.merge(residuals, factor), batching.merged(factor));
    }

    /** About this many batches in all, or one for each chain if that is more. */
    Batches about(int count) {
        return merged(Math.max(1, length() / ((count + batching.chains() - 1) / batching.chains())));
    }

    Batches wholeChains() {
        return merged(length());
    }

    /** The same, measured from each chain's own mean. */
    Batches withinChains() {
        Batches chains = wholeChains();
        double[] within = new double[residuals.length];
        for (int b = 0; b < within.length; b++) {
            int chain = b / length();
            within[b] = residuals[b] - batching.shares[b] * chains.meanOf(chain);
        }
        return new Batches(within, batching);
    }

    /** The part of the feature's variance that is due to the differences among the batches' means. */
    double spreadBetween() {
        return IntStream.range(0, residuals.length)
                .mapToDouble(b -> residuals[b] * meanOf(b))
                .sum();
    }

    private double meanOf(int batch) {
        return batching.shares[batch] > 0 ? residuals[batch] / batching.shares[batch] : 0;
    }

    /** One chain, each of whose batches is the sum of all chains' at that time. */
    Batches inStep() {
        return new Batches(batching.addChains(residuals), batching.inStep());
    }

    /** The variance if the batches are independent. A large batch pulls the mean toward itself, which the divisor undoes. */
    Variance ifIndependent() {
        double sum = 0;
        for (int b = 0; b < residuals.length; b++) {
            sum += residuals[b] * residuals[b] / Math.max(1e-9, 1 - batching.shares[b]);
        }
        return new Variance(sum, batching.degreesOfFreedom());
    }

    /**
     * Geyer's estimate. It stops at the first lags without correlation, so it can miss a faint, slow component or a
     * dependence that skips steps. Longer batches show those, and take over wherever they give clearly more.
     */
    Variance withAutocorrelation() {
        Variance best = initialMonotoneSequence();
        for (Batches longer = this; longer.length() > 1; ) {
            longer = longer.merged(4);
            Variance plain = longer.ifIndependent();
            if (plain.df() >= FEWEST_DF && plain.exceeds(best, Variance.CLEARLY)) {
                best = longer.initialMonotoneSequence().atLeast(plain.value());
            }
        }
        return best;
    }

    /** Geyer (1992). Residuals are from the mean of all chains, so chains that disagree raise the variance. */
    Variance initialMonotoneSequence() {
        if (length() == 1) {
            return ifIndependent();
        }
        double atZero = lagProducts(0);
        double sum = 0;
        double sumTimesLag = 0;
        int pairs = 0;
        for (double pair = atZero + lagProducts(1);
                pair > NEGLIGIBLE * sum;
                pair = Math.min(pair, lagProducts(2 * pairs) + lagProducts(2 * pairs + 1))) {
            sum += pair;
            sumTimesLag += 2 * pairs * pair;
            if (++pairs > MOST_PAIRS) {
                return merged(4).initialMonotoneSequence();
            }
        }
        // Each lag summed, on both sides, costs degrees of freedom. Far lags that add almost nothing are not charged in
        // full.
        double window = pairs == 0 ? 1 : Math.min(4 * pairs - 1, 3 + 6 * sumTimesLag / sum);
        double df = Math.max(
                batching.effectiveCount / window, batching.merged(length()).degreesOfFreedom());
        // Measuring from the sample's own mean costs one degree of freedom.
        return new Variance(Math.max(2 * sum - atZero, atZero / 2) * (1 + 1 / df), df);
    }

    /**
     * The variance for nested sampling, whose batches follow the likelihood. Successive differences give the noise of
     * the points about that trend. The weights add more: each step shrinks the prior volume by a random factor, with a log
     * sd of one over the number of live points, and that scales the weights of all later points.
     *
     * @param pointsPerBatch the draws in a batch
     * @param dimension of the posterior, whose mass spans about sqrt(dimension / 2) units of log volume. The live points are
     *     inferred from that span, and taking sqrt(dimension + 1) errs toward fewer
     */
    Variance ofNestedRun(long pointsPerBatch, int dimension) {
        double noise = 0;
        double earlier = 0;
        double shrinkage = 0;
        double position = 0;
        double squaredPosition = 0;
        for (int b = 0; b < length(); b++) {
            double step = residuals[b] - (b == 0 ? 0 : residuals[b - 1]);
            noise += step * step / 2;
            earlier += residuals[b];
            shrinkage += earlier * earlier;
            position += batching.shares[b] * b;
            squaredPosition += batching.shares[b] * b * b;
        }
        double span = Math.max(1, squaredPosition - position * position) * (double) pointsPerBatch;
        return new Variance(noise + shrinkage * (dimension + 1) / span, Math.max(0.5, batching.effectiveCount / 2));
    }

    private int length() {
        return batching.length;
    }

    private double lagProducts(int lag) {
        int length = length();
        double sum = 0;
        for (int start = 0; start < residuals.length; start += length) {
            for (int b = start + lag; b < start + length; b++) {
                sum += residuals[b] * residuals[b - lag];
            }
        }
        return sum;
    }
}
