package dev.conjugate.core.summary;

import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.RateKernel;
import java.util.stream.IntStream;

/** The maximum log likelihood of one Poisson or binomial row, computed without cancellation. */
final class Peaks {
    /** From here up, two terms of Stirling's series give every digit. */
    private static final int LARGE = 1024;

    private static final double[] POISSON = IntStream.range(0, LARGE)
            .mapToDouble(n -> n == 0 ? 0 : RateKernel.gammaPeak(n) - Math.log(n))
            .toArray();

    private Peaks() {}

    /** n log n - n - log n!. */
    static double poisson(long n) {
        return n < LARGE ? POISSON[(int) n] : -0.5 * Math.log((double) n) - Logs.HALF_LOG_2_PI - remainder(1.0 / n);
    }

    /** For at least 2,048 trials. A binomial row is two Poisson counts, given their sum. */
    static double binomial(long successes, long trials) {
        long fewer = Math.min(successes, trials - successes);
        double perMore = 1.0 / (trials - fewer);
        return fewer == 0
                ? 0
                : poisson(fewer) + 0.5 * Math.log(trials * perMore) + (remainder(1.0 / trials) - remainder(perMore));
    }

    /** The remainder of Stirling's formula for log n!, given 1 / n. */
    private static double remainder(double r) {
        return r * (1.0 / 12 - r * r * (1.0 / 360));
    }
}
