package dev.conjugate.core.summary;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.RunningMean;
import java.io.Serializable;

/** A mean as the nearest double and its rounding error. {@link RunningMean} says why one double is not enough. */
record Centre(double high, double low) implements Serializable {
    static Centre checked(double high, double low) {
        if (Checks.finite("mean", high) + low != high) {
            throw Checks.failure("meanLow", "within the rounding of the mean", low);
        }
        return new Centre(high, low);
    }
}
