package dev.conjugate.validation.battery;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The observed mean of a feature, with three estimates of its variance that hold under ever weaker assumptions.
 *
 * @param spread the observed variance of the feature itself
 * @param fine the most precise estimate, from the autocorrelation
 * @param coarse from long batches; it also holds if draws depend on others many steps before them
 * @param across from whole chains; it holds however slowly they mix. Empty for a single chain
 * @param rHat the split R-hat, where chance cannot explain it; otherwise 1
 * @param likeliest for a score, where a variance that errs on the safe side would be a bias
 */
record Average(
        double mean,
        double spread,
        Variance fine,
        Variance coarse,
        Optional<Variance> across,
        double rHat,
        Variance likeliest) {
    /** For draws that have only one valid estimate. */
    static Average of(double mean, double spread, Variance only) {
        return new Average(mean, spread, only, only, Optional.of(only), 1, only);
    }

    Average map(UnaryOperator<Variance> change) {
        return new Average(
                mean,
                spread,
                change.apply(fine),
                change.apply(coarse),
                across.map(change),
                rHat,
                change.apply(likeliest));
    }

    /** The inverse of the effective sample size; 0 for a feature that never varied. */
    double leverage() {
        return spread == 0 ? 0 : fine.value() / spread;
    }
}
