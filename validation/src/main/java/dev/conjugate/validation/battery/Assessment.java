package dev.conjugate.validation.battery;

import java.util.Optional;

/**
 * A judgement, with what a bench needs beside it.
 *
 * @param growth for INCONCLUSIVE, about how many times longer a run must be to decide; infinite if no length would do
 * @param accuracy empty if the draws are impossible, do not move or have no valid error bar
 */
public record Assessment(Judgement judgement, double growth, Optional<Accuracy> accuracy) {
    /** For a judgement that nothing was measured for, and that a longer run would not change. */
    public static Assessment of(Judgement judgement) {
        return new Assessment(judgement, Double.POSITIVE_INFINITY, Optional.empty());
    }
}
