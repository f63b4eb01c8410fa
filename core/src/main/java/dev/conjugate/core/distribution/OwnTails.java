package dev.conjugate.core.distribution;

import java.io.Serializable;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/** The tails of a law on its own scale. */
record OwnTails(ContinuousDistribution law) implements Tails, Serializable {
    @Override
    public double below(double x) {
        return law.cumulativeProbability(x);
    }

    @Override
    public double above(double x) {
        return law.survivalProbability(x);
    }

    @Override
    public double quantileBelow(double p) {
        return law.inverseCumulativeProbability(p);
    }

    @Override
    public double quantileAbove(double p) {
        return law.inverseSurvivalProbability(p);
    }
}
