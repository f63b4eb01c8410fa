package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Oddities;
import java.util.Locale;
import java.util.Optional;

/** The conditions under which the checks can be believed. Each method names the first that does not hold. */
final class Gates {
    private static final double EFFECTIVE_TO_FAIL = 100;
    private static final double EFFECTIVE_TO_PASS = 400;
    private static final double PARETO_K_TO_FAIL = 0.7;
    private static final double PARETO_K_TO_PASS = 0.5;
    private static final double R_HAT_TO_PASS = 1.01;
    // From this many chains on, their scatter enters the error, and R-hat adds nothing.
    private static final int CHAINS_WITHOUT_R_HAT = 16;

    private final Draws draws;
    private final Observed measured;
    private final Oddities oddities;
    private final double bias;
    private final double paretoK;

    Gates(Observed measured, Oddities oddities, double bias) {
        draws = measured.draws;
        this.measured = measured;
        this.oddities = oddities;
        this.bias = bias;
        // The weights of nested sampling are bounded by construction.
        boolean tailed = draws.isWeighted() && draws.kind() != Draws.Kind.NESTED && !draws.hasTiedWeights();
        paretoK = tailed ? draws.paretoK().orElse(0) : 0;
    }

    Optional<Obstacle> againstFailing() {
        return lost().or(() -> blurred(bias > Findings.MOST_BIAS))
                .or(() -> heavyWeights(PARETO_K_TO_FAIL))
                .or(() -> fewEffective(EFFECTIVE_TO_FAIL, 0));
    }

    Optional<Obstacle> againstPassing(double resolution, double tolerance) {
        double shortfall = Math.pow(resolution / tolerance, 2);
        return lost().or(() -> when(measured.isOnePopulation(), Obstacle.lasting(onePopulation())))
                .or(() -> when(
                        oddities.rounding() > tolerance,
                        Obstacle.lasting("the values are rounded to " + Figures.rough(oddities.rounding())
                                + " sd, coarser than the tolerance; more draws cannot help, but more digits can")))
                .or(() -> blurred(shortfall > 1 && bias * bias >= 0.99 * measured.leverage))
                .or(() -> heavyWeights(PARETO_K_TO_PASS))
                .or(() -> fewEffective(EFFECTIVE_TO_PASS, shortfall))
                .or(() -> needing(
                        measured.rHat() > R_HAT_TO_PASS && draws.chainLengths().length < CHAINS_WITHOUT_R_HAT,
                        Math.max(shortfall, 2 * (measured.rHat() - 1) / (R_HAT_TO_PASS - 1)),
                        String.format(
                                Locale.ROOT,
                                "the chains have not mixed: R-hat is %.3f, above %s",
                                measured.rHat(),
                                R_HAT_TO_PASS)))
                .or(() -> needing(
                        !(shortfall <= 1),
                        shortfall,
                        "the resolution is " + Figures.rough(resolution) + " sd, coarser than the tolerance of "
                                + Figures.rough(tolerance)));
    }

    private String onePopulation() {
        if (measured.walkers.isPresent()) {
            int walkers = measured.walkers.getAsInt();
            return "each draw follows on from the one " + walkers
                    + " rows before, as in a flattened ensemble, so they are not one chain; supply them as an ensemble of "
                    + walkers + " walkers";
        }
        return (measured.copies.isPresent()
                        ? Figures.rough(100 * measured.copies.getAsDouble())
                                + "% of the draws are copies of others, as after resampling, and "
                        : "")
                + "one population of particles has no valid error bar; supply 16 or more independent runs, or the weighted draws before resampling";
    }

    private Optional<Obstacle> lost() {
        return when(
                oddities.lost() > 0,
                Obstacle.lasting(oddities.lost()
                        + " of the draws lost a pivot to underflow or rounding, which says nothing about the sampler"));
    }

    private Optional<Obstacle> blurred(boolean closed) {
        return when(
                closed,
                Obstacle.lasting("rounding fixes this posterior only to " + Figures.rough(bias)
                        + " sd; more draws cannot help, but more digits, or centring and decorrelating the data, can"));
    }

    private Optional<Obstacle> heavyWeights(double limit) {
        return when(
                paretoK > limit,
                new Obstacle(
                        "the weights are heavy-tailed: Pareto k is " + Figures.rough(paretoK) + ", above " + limit
                                + "; a wider proposal will help more than more draws",
                        paretoK > PARETO_K_TO_FAIL ? Double.POSITIVE_INFINITY : Obstacle.GUESSED_GROWTH));
    }

    private Optional<Obstacle> fewEffective(double least, double shortfall) {
        double effective = measured.effectiveDraws();
        // With very few effective draws the resolution is itself unreliable, so it does not enter the advice.
        double factor = Math.max(EFFECTIVE_TO_PASS / effective, effective < EFFECTIVE_TO_FAIL ? 0 : shortfall);
        return needing(
                draws.kind() != Draws.Kind.INDEPENDENT && effective < least,
                factor,
                "the effective sample size is only " + Figures.rough(effective) + ", below " + (int) least);
    }

    private Optional<Obstacle> needing(boolean closed, double factor, String reason) {
        return closed ? Optional.of(new Obstacle(reason + needed(factor), factor)) : Optional.empty();
    }

    private String needed(double factor) {
        if (measured.runs.isPresent() && measured.runs.getAsInt() < CHAINS_WITHOUT_R_HAT) {
            return "; only the scatter among the " + measured.runs.getAsInt() + " runs gives an error bar, so supply "
                    + CHAINS_WITHOUT_R_HAT + " or more";
        }
        Optional<String> apart = measured.stuckApart();
        if (apart.isPresent()) {
            return "; the chains are stuck at different values of " + apart.get()
                    + ", so more draws will hardly help, but moves that can cross between them would";
        }
        return Double.isFinite(factor)
                ? "; about " + Figures.rough(1.05 * factor * (double) draws.count()) + " draws would do"
                        + (measured.runs.isPresent() ? ", in no more runs than now" : "")
                : "; the draws do not move";
    }

    private static Optional<Obstacle> when(boolean closed, Obstacle obstacle) {
        return closed ? Optional.of(obstacle) : Optional.empty();
    }
}
