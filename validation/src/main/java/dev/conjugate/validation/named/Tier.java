package dev.conjugate.validation.named;

import java.util.Locale;

/** A group of named problems. */
public enum Tier {
    /** Each model's ordinary regime, named after the model. */
    BASIC,
    /** Difficult geometry. */
    HARD,
    /** The models' other regimes, up to the limits of doubles. */
    EDGE,
    /** A user's own model, prior and rows, which no list holds. */
    OWN;

    /** The name that users type and read. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
