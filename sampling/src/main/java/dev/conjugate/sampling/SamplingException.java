package dev.conjugate.sampling;

/** A sampler cannot give trustworthy draws from this target; the message says why. */
public final class SamplingException extends RuntimeException {
    public SamplingException(String message) {
        super(message);
    }
}
