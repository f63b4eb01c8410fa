package dev.conjugate.core.distribution;

import dev.conjugate.core.math.CountTails;

/** A law of counts that another package defines. */
final class GivenCountLaw extends CountLaw {
    private static final long serialVersionUID = 1;

    private final CountTails tails;

    GivenCountLaw(CountTails tails) {
        this.tails = tails;
    }

    @Override
    double largest() {
        return tails.largest();
    }

    @Override
    double logMass(double k) {
        return tails.logMass(k);
    }

    @Override
    double logTail(double k, boolean lower) {
        return tails.logTail(k, lower);
    }

    @Override
    public double getMean() {
        return tails.mean();
    }

    @Override
    public double standardDeviation() {
        return tails.sd();
    }

    @Override
    double[] parameters() {
        return new double[] {largest(), getMean(), standardDeviation()};
    }
}
