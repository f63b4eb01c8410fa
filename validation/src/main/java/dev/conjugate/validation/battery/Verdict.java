package dev.conjugate.validation.battery;

/** What the draws show, from best to worst. */
public enum Verdict {
    /** No disagreement was found, by a test fine enough to have found one. */
    PASS,
    /** No disagreement can be claimed, but the draws are too few or too poor to vouch for. */
    INCONCLUSIVE,
    /** The draws do not come from the exact distribution. */
    FAIL;

    public Verdict worse(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
