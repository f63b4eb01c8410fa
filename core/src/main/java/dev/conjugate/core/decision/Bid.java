package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.core.math.SingleDraws;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * An arm's draw in Thompson sampling, prepared once for its belief. It is an increasing function of an exact draw, the
 * same for all laws of a family, which keeps apart values that would round to 0 or 1 or overflow.
 */
@FunctionalInterface
interface Bid {
    /** A positive value is its own bid from the reciprocal of this up to this. */
    double LARGE = 1e200;

    double LOG_LARGE = Math.log(LARGE);

    double draw(UniformRandomProvider rng);

    static Bid of(Continuous law) {
        if (law instanceof Beta beta) {
            return odds(beta.alpha(), beta.beta());
        } else if (law instanceof Gamma gamma) {
            return gamma(gamma.shape(), gamma.rate());
        } else if (law instanceof InverseGamma inverse) {
            Bid reciprocal = gamma(inverse.shape(), inverse.scale());
            return rng -> -reciprocal.draw(rng);
        } else if (law instanceof Pareto pareto) {
            double shape = pareto.shape();
            double minimum = pareto.minimum();
            return rng -> timesExp(minimum, SingleDraws.exponential(rng) / shape);
        } else if (law instanceof ContinuousMixture mixture) {
            Bid[] parts = mixture.components().stream().map(Bid::of).toArray(Bid[]::new);
            MixingWeights weights = MixingWeights.of(mixture.logWeights(), parts.length);
            return rng -> parts[weights.draw(rng)].draw(rng);
        }
        return law::draw;
    }

    private static Bid odds(double alpha, double beta) {
        if (Math.min(alpha, beta) < 1 || !isOrdinary(alpha / beta)) {
            return rng -> timesExp(1, SingleDraws.logGamma(rng, alpha) - SingleDraws.logGamma(rng, beta));
        }
        double above = SingleDraws.centre(alpha);
        double below = SingleDraws.centre(beta);
        double spreadAbove = SingleDraws.spread(above);
        double spreadBelow = SingleDraws.spread(below);
        double centre = above / below;
        return rng -> {
            double root = SingleDraws.cubeRoot(rng, above, spreadAbove) / SingleDraws.cubeRoot(rng, below, spreadBelow);
            return centre * root * (root * root);
        };
    }

    private static Bid gamma(double shape, double rate) {
        if (shape < 1 || !isOrdinary(shape / rate)) {
            double logRate = Math.log(rate);
            return rng -> timesExp(1, SingleDraws.logGamma(rng, shape) - logRate);
        }
        double d = SingleDraws.centre(shape);
        double spread = SingleDraws.spread(d);
        double centre = d / rate;
        return rng -> {
            double root = SingleDraws.cubeRoot(rng, d, spread);
            return centre * root * (root * root);
        };
    }

    /** Whether the draws around this centre, at shapes of at least 1, are all their own bids. */
    private static boolean isOrdinary(double centre) {
        return centre > 1e-100 && centre < 1e100;
    }

    /** The bid for factor exp(x). A tiny value bids its log, which is negative, and a huge one grows as its log's log. */
    private static double timesExp(double factor, double x) {
        double value = Logs.timesExp(factor, x);
        if (value >= 1 / LARGE && value <= LARGE) {
            return value;
        }
        double log = Math.log(factor) + x;
        return log < 0 ? log : LARGE * (1 + Math.log(log / LOG_LARGE));
    }
}
