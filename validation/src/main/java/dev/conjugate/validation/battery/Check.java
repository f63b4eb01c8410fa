package dev.conjugate.validation.battery;

/**
 * One test of the battery. Its p-values are divided by its share of the false-alarm level, so the least of all checks' is
 * the battery's.
 *
 * @param observed the feature's mean
 * @param error the standard error of that mean
 * @param p by the most precise estimate of that error
 * @param pCoarse by long batches; 0 where batches make no difference
 * @param pAcross by the scatter among whole chains; 1 for a single chain, and 0 where chains make no difference
 */
record Check<F>(F feature, double observed, double error, double p, double pCoarse, double pAcross) {
    /** A check that has only one test. */
    Check(F feature, double observed, double p) {
        this(feature, observed, Double.NaN, p, 0, 0);
    }

    /** The p-value of both tests within chains. */
    double pWithin() {
        return Math.max(p, pCoarse);
    }

    /** The p-value that holds however slowly the chains mix. */
    double pAll() {
        return Math.max(pWithin(), pAcross);
    }
}
