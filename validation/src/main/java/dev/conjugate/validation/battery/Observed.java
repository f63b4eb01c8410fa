package dev.conjugate.validation.battery;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What a pass over the draws measured, in the same terms for every kind of draws.
 *
 * @param masses per pivot, the observed mass of each cell
 * @param leverage the largest share of the sample that one independent draw stands for: 1/N, the largest
 *     normalised weight, or for chains the inverse of the effective sample size
 * @param regionLeverage the same for the indicator of one region, where that can be larger
 * @param rHat the largest split R-hat; 1 unless the draws are chains
 */
record Observed(
        List<double[]> masses,
        List<ScoreMean> scores,
        double leverage,
        ToDoubleFunction<Region> regionLeverage,
        double effectiveDraws,
        double rHat) {

    /**
     * The observed mean of a score.
     *
     * @param spread the observed variance of the score itself
     * @param variance the estimated variance of the mean
     * @param df the degrees of freedom of that estimate
     */
    record ScoreMean(Score score, double mean, double spread, double variance, double df) {}

    /** Cells {@code first} to {@code last} of a pivot. */
    record Region(int pivot, int first, int last) {
        double sum(double[] masses) {
            return Arrays.stream(masses, first, last + 1).sum();
        }
    }
}
