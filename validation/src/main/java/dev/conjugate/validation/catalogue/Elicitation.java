package dev.conjugate.validation.catalogue;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.validation.row.InputException;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Finds the two hyperparameters of a law that is given by its mean and sd, or by two quantiles such as q5 and q95. */
enum Elicitation {
    BETA,
    GAMMA,
    NORMAL;

    private static final String QUANTILE = "q\\d+(\\.\\d+)?";

    /** In sds. Commons Statistics is no more accurate than this at huge shapes. */
    private static final double TOLERANCE = 1e-4;

    /** Whether the prior is given in one of these ways. */
    static boolean fits(Hyperparameters given) {
        List<String> names = given.names();
        return names.size() == 2 && (isByMoments(given) || names.stream().allMatch(name -> name.matches(QUANTILE)));
    }

    double[] solve(Hyperparameters given) {
        Continuous law = isByMoments(given) ? ofMoments(given.number("mean"), given.number("sd")) : ofQuantiles(given);
        if (law instanceof Beta beta) {
            return new double[] {beta.alpha(), beta.beta()};
        }
        return law instanceof Gamma gamma
                ? new double[] {gamma.shape(), gamma.rate()}
                : new double[] {law.getMean(), law.standardDeviation()};
    }

    /** {@code core} solves for the numbers, so the samplers get them only once Commons Statistics finds that they are as typed. */
    double[] solveAndConfirm(Hyperparameters given) {
        double[] solved = solve(given);
        ContinuousDistribution law = switch (this) {
            case BETA -> BetaDistribution.of(solved[0], solved[1]);
            case GAMMA -> GammaDistribution.of(solved[0], 1 / solved[1]);
            case NORMAL -> NormalDistribution.of(solved[0], solved[1]);
        };
        double sd = Math.sqrt(law.getVariance());
        for (String name : given.names()) {
            double typed = given.number(name);
            double miss = switch (name) {
                case "mean" -> (law.getMean() - typed) / sd;
                case "sd" -> typed / sd - 1;
                default -> law.cumulativeProbability(typed) - probability(name);
            };
            if (Math.abs(miss) > TOLERANCE) {
                throw new ArithmeticException(
                        "cannot confirm that the prior has this " + name + "; give its hyperparameters");
            }
        }
        return solved;
    }

    private static boolean isByMoments(Hyperparameters given) {
        return given.names().containsAll(List.of("mean", "sd"));
    }

    private Continuous ofMoments(double mean, double sd) {
        return this == BETA ? Beta.ofMeanSd(mean, sd) : Gamma.ofMeanSd(mean, sd);
    }

    private Continuous ofQuantiles(Hyperparameters given) {
        List<String> rising = given.names().stream()
                .sorted(Comparator.comparingDouble(Elicitation::probability))
                .toList();
        double p1 = probability(rising.get(0));
        double p2 = probability(rising.get(1));
        double x1 = given.number(rising.get(0));
        double x2 = given.number(rising.get(1));
        if (!(p1 > 0 && p2 < 1 && x1 < x2)) {
            throw new InputException(rising.get(0) + " must be less than " + rising.get(1)
                    + ", and both percentages lie between 0 and 100");
        }
        return switch (this) {
            case BETA -> Beta.ofQuantiles(p1, x1, p2, x2);
            case GAMMA -> Gamma.ofQuantiles(p1, x1, p2, x2);
            case NORMAL -> Normal.ofQuantiles(p1, x1, p2, x2);
        };
    }

    private static double probability(String name) {
        return Double.parseDouble(name.substring(1)) / 100;
    }
}
