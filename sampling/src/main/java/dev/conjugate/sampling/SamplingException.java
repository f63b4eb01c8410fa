package dev.conjugate.sampling;

import org.jspecify.annotations.Nullable;

/** A sampler cannot give trustworthy draws from this target; the message says why. */
public final class SamplingException extends RuntimeException {
    public SamplingException(String message) {
        super(message);
    }

    public SamplingException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }
}
