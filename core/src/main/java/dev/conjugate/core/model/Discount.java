package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.math.Triangular;
import java.util.List;

/** Discounting takes a weighted mean of natural parameters: {@code keep} on the belief's, the rest on the original prior's. */
record Discount(double keep) {
    Discount {
        if (!(keep > 0 && keep <= 1)) {
            throw Checks.failure("keep", "above 0 and at most 1", keep);
        }
    }

    /** The original prior, which must be of the belief's own class. */
    @SuppressWarnings("unchecked") // The classes were just compared.
    static <M extends Conjugate<?>> M sameModel(M belief, Conjugate<?> original) {
        if (original.getClass() != belief.getClass()) {
            throw new IllegalArgumentException(
                    "the original prior must be a " + belief.getClass().getSimpleName() + ", but was " + original);
        }
        return (M) original;
    }

    /** Refuses an original prior that is about other columns than the belief. */
    static void requireSame(String what, List<String> names, List<String> original) {
        if (!names.equals(original)) {
            throw new IllegalArgumentException(
                    "the original prior must have the " + what + " " + names + ", but had " + original);
        }
    }

    /** The weighted mean. It steps from the lesser value, so that equal values stay as they are and nothing cancels. */
    double blend(double value, double original) {
        if (keep == 1) {
            return value;
        }
        return value < original ? value + (1 - keep) * (original - value) : original + keep * (value - original);
    }

    /** The mean of two Normal means, each weighted by its share of its kappa. */
    double pool(double mean, double kappa, double originalMean, double originalKappa) {
        double regained = (1 - keep) * originalKappa;
        return regained == 0 ? mean : RunningMean.pooled(mean, keep * kappa, originalMean, 0, regained);
    }

    /** Pooling two means adds the square of their distance, times this weight, to the sum of squares. */
    double distanceWeight(double kappa, double originalKappa) {
        double regained = (1 - keep) * originalKappa;
        return regained == 0 ? 0 : keep * kappa * (regained / (keep * kappa + regained));
    }

    /** The root of the weighted mean of two matrices, from rows whose cross products they are. */
    double[][] blendRoots(double[][] rows, double[][] originalRows) {
        double[][] root = new double[rows[0].length][rows[0].length];
        for (double[] row : Triangular.times(rows, Math.sqrt(keep))) {
            Triangular.absorb(root, row);
        }
        for (double[] row : Triangular.times(originalRows, Math.sqrt(1 - keep))) {
            Triangular.absorb(root, row);
        }
        return root;
    }
}
