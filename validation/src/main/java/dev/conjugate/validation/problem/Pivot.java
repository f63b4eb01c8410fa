package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.Tails;

/**
 * A function of a draw whose law is known, and which is independent of the other pivots, if the draw is right.
 *
 * @param name the parameter it speaks for, in messages
 * @param descending whether it falls as that parameter rises
 * @param scaled whether it is measured in units of a spread, and so means nothing once that has underflowed
 */
public record Pivot(String name, Tails law, boolean descending, boolean scaled) {
    // One object, so that the pivots that have this law share their cells.
    private static final Tails STANDARD_NORMAL = Normal.of(0, 1).tails();

    static Pivot rising(String name, Tails law) {
        return new Pivot(name, law, false, false);
    }

    static Pivot standardNormal(String name, boolean descending) {
        return new Pivot(name, STANDARD_NORMAL, descending, true);
    }
}
