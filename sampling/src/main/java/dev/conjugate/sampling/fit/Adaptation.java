package dev.conjugate.sampling.fit;

import java.util.List;
import java.util.Optional;

/** Improves a proposal by rounds of drawing from it, weighing the draws and fitting the next to them. */
final class Adaptation {
    static final int MOST_ROUNDS = 40;
    private static final int PATIENCE_WHEN_GOOD = 2;
    // While so few draws are effective, a round only has to move towards the target, and a short pilot will do.
    private static final double FAR_EFFECTIVE_SHARE = 0.01;
    private static final int ROUGH_BLOCKS = 12;
    private static final double GOOD_AGREEMENT = 0.7;
    // Progress is a gain in closeness, which shows the bulk of the mass, or in agreement, which shows its tails.
    private static final double CLOSENESS_GAIN = 0.04;
    private static final double AGREEMENT_GAIN = 0.08;
    // A proposal is passed over if its closeness is this far below the best so far.
    private static final double SETBACK = 0.3;

    private Adaptation() {}

    /**
     * The pilot of the last proposal of the learner that is about as good as its best, starting from the draws of another pilot.
     *
     * @param gaps places that every cloud must include, since the draws would not
     */
    static Optional<Pilot> run(
            Density target, Pilot start, Learner learner, List<Site> gaps, Budget budget, int mostRounds) {
        Optional<Pilot> sound = Optional.empty();
        double closest = Double.NEGATIVE_INFINITY;
        var draws = new Resampling(start, learner.steering());
        double agreement = 0;
        int fullBlocks = Pilot.blocksFor(target);
        int patience = learner.patience();
        Pilot latest = start;
        for (int round = 1, idle = 0; round <= mostRounds && idle < patience && !budget.isSpent(); round++) {
            boolean isFar = latest.effectiveShare() < FAR_EFFECTIVE_SHARE;
            int blocks = isFar ? Math.min(fullBlocks, ROUGH_BLOCKS) : fullBlocks;
            budget.chargeFit(latest.count());
            try {
                latest = new Pilot(target, learner.fit(draws.cloud().including(gaps)), blocks, round);
            } catch (FitException astray) {
                // Another kind of proposal may still work. If the cause is a NaN density, the run will report it.
                break;
            }
            draws = new Resampling(latest, learner.steering());
            boolean isCloser = latest.closeness() > closest + CLOSENESS_GAIN;
            boolean agreesBetter = !learner.steering().isEmpty() && draws.agreement() > agreement + AGREEMENT_GAIN;
            closest = isCloser ? latest.closeness() : closest;
            agreement = agreesBetter ? draws.agreement() : agreement;
            idle = isCloser || agreesBetter ? 0 : idle + 1;
            if (latest.effectiveShare() > Cover.GOOD_EFFECTIVE_SHARE) {
                patience = Math.min(patience, PATIENCE_WHEN_GOOD);
            }
            // Among near equals the later is better, since it has had longer to learn the tails.
            if (isCloser || (latest.closeness() > closest - SETBACK && draws.agreement() >= agreement / 2)) {
                sound = Optional.of(latest);
            }
            if (draws.agreement() > GOOD_AGREEMENT) {
                break;
            }
        }
        return sound;
    }
}
