package dev.conjugate.validation.battery;

/**
 * One test of the battery. Its p-values are divided by its share of the false-alarm level, so the least of all checks' is
 * the battery's.
 *
 * @param observed the feature's mean
 * @param error the standard error of that mean
 * @param p by the errors estimated within chains
 * @param pAcross by the scatter among whole chains; 1 for a single chain, and 0 where chains make no difference
 */
record Check<F>(F feature, double observed, double error, double p, double pAcross) {
    /** The p-value that holds however slowly the chains mix. */
    double pBoth() {
        return Math.max(p, pAcross);
    }
}
