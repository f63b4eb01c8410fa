package dev.conjugate.validation.battery;

import dev.conjugate.sampling.SamplingException;

/**
 * The battery's answer.
 *
 * @param pValue of all checks together; NaN if none could be made
 * @param resolution the shift, in sds, that would be caught nine times in ten
 * @param widthResolution the relative error in one parameter's sd that would be caught nine times in ten
 * @param reason one sentence in the user's terms
 * @param check the check with the least p-value
 */
public record Judgement(
        Verdict verdict,
        double pValue,
        double resolution,
        double widthResolution,
        String reason,
        String check,
        long draws,
        double effectiveDraws) {
    /** The answer where there is nothing to test, as when a sampler gave up. */
    public static Judgement inconclusive(String reason) {
        return new Judgement(
                Verdict.INCONCLUSIVE,
                Double.NaN,
                Double.POSITIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                reason,
                "none",
                0,
                0);
    }

    public static Judgement gaveUp(SamplingException cause) {
        return inconclusive("the sampler gave up: " + cause.getMessage());
    }

    /** The same measurements under another verdict or in other words. */
    public Judgement restated(Verdict newVerdict, String newReason) {
        return new Judgement(newVerdict, pValue, resolution, widthResolution, newReason, check, draws, effectiveDraws);
    }

    /** The one with the worse verdict; of equal verdicts, the one with the lesser p-value. */
    public Judgement worse(Judgement other) {
        return verdict == other.verdict
                ? (other.pValue < pValue ? other : this)
                : verdict.worse(other.verdict) == verdict ? this : other;
    }

    @Override
    public String toString() {
        return verdict + ": " + reason;
    }
}
