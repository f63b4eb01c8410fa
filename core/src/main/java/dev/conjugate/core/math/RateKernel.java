package dev.conjugate.core.math;

/**
 * The logarithm of {@code rate^events exp(-rate exposure)}, as its maximum (the peak) plus the drop from it.
 *
 * <p>Gamma, Beta and Dirichlet densities and their likelihoods are all products of this kernel. Written out plainly, its
 * terms are as large as the counts and cancel. In this form the peaks cancel on paper, and the drops are small.
 */
public final class RateKernel {
    private RateKernel() {}

    /** The kernel's greatest value, at the rate {@code events / exposure}. */
    public static double peak(double events, double exposure) {
        return events == 0 || exposure == 0 ? 0 : events * (Logs.ratio(events, exposure) - 1);
    }

    /**
     * The kernel at the rate {@code pooledEvents / pooledExposure}, less its peak. With no exposure there is no peak,
     * and the value at rate 1 stands in for it.
     */
    public static double drop(double events, double exposure, double pooledEvents, double pooledExposure) {
        if (exposure == 0) {
            return events == 0 || pooledExposure == 0 ? 0 : events * Logs.ratio(pooledEvents, pooledExposure);
        }
        double share = exposure / pooledExposure;
        double expected = pooledEvents * share;
        if (events == 0) {
            return -expected;
        }
        if (share < Double.MIN_NORMAL || expected < Double.MIN_NORMAL) {
            return events * (1 + Logs.ratio(pooledEvents, events) + Logs.ratio(exposure, pooledExposure)) - expected;
        }
        return -SaddlePoint.deviance(events, expected);
    }

    /** The peak of the log density of log X for a Gamma variable X: {@code a log a - a - log Gamma(a)}. */
    public static double gammaPeak(double shape) {
        return 0.5 * Math.log(shape) - Logs.HALF_LOG_2_PI - SaddlePoint.stirlingRemainder(shape);
    }

    /** {@code part log(part / whole)}, also where the part is all but a few of the whole. */
    public static double timesLogShare(long part, long whole) {
        if (part == 0) {
            return 0;
        }
        return part
                * (part > whole / 2 ? Math.log1p((double) (part - whole) / whole) : Math.log((double) part / whole));
    }
}
