package dev.conjugate.sampling.fit;

import java.util.Arrays;

/** No proposal can be fitted to a density. Users get the message in a {@code SamplingException}. */
public final class FitException extends RuntimeException {
    FitException(String message) {
        super(message);
    }

    /** The message for a log density that is NaN or positive infinity at the point with these values. */
    public static String badDensity(double logDensity, double[] values) {
        return "the log density is " + logDensity + " at "
                + (values.length == 1 ? Double.toString(values[0]) : Arrays.toString(values));
    }
}
