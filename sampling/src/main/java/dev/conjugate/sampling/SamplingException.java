package dev.conjugate.sampling;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;

/** A sampler cannot give trustworthy draws from this target; the message says why. */
public final class SamplingException extends RuntimeException {
    public SamplingException(String message) {
        super(message);
    }

    /** The error for a log density that is NaN or positive infinity at one of the points. */
    public static SamplingException badDensity(double logDensity, Points points, int point) {
        double[] values = points.valuesAt(point);
        return new SamplingException("the log density is " + logDensity + " at "
                + (values.length == 1 ? Double.toString(values[0]) : Arrays.toString(values)));
    }
}
