package dev.conjugate.core.model;

import dev.conjugate.core.math.Checks;

/** What the models' {@code discount} methods share. */
final class Discount {
    private Discount() {}

    /** Returns the share of evidence to keep, which must be above 0 and at most 1. */
    static double checked(double keep) {
        if (!(keep > 0 && keep <= 1)) {
            throw Checks.failure("keep", "above 0 and at most 1", keep);
        }
        return keep;
    }

    /** Keeps a share of what a hyperparameter has gained over the value that stands for no evidence. */
    static double toward(double origin, double value, double keep) {
        return checked(keep) == 1 ? value : origin + keep * (value - origin);
    }
}
