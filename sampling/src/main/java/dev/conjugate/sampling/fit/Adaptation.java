package dev.conjugate.sampling.fit;

import java.util.List;
import java.util.Optional;

/** Improves a proposal by rounds of drawing from it, weighing the draws and fitting the next to them. */
final class Adaptation {
    private static final int MOST_ROUNDS = 40;
    private static final int PATIENCE_OF_REPAIRS = 3;
    private static final double NEARLY_EXACT = 0.8;
    // A smaller gain in closeness is no progress.
    private static final double PROGRESS = 0.04;
    // A proposal whose closeness is this far below the record has gone astray.
    private static final double SETBACK = 0.3;

    private Adaptation() {}

    /**
     * The pilot of the last sound proposal that the learner makes, starting from the draws of another pilot.
     *
     * @param gaps places that every cloud must include, since the draws would not
     */
    static Optional<Pilot> run(Density target, Pilot start, Learner learner, List<Site> gaps) {
        Optional<Pilot> sound = Optional.empty();
        double closest = Double.NEGATIVE_INFINITY;
        var draws = new Resampling(start, learner.steering());
        int patience = gaps.isEmpty() ? learner.patience() : PATIENCE_OF_REPAIRS;
        for (int round = 1, idle = 0; round <= MOST_ROUNDS && idle < patience; round++) {
            Pilot latest;
            try {
                latest = new Pilot(target, learner.fit(draws.cloud().including(gaps)), Pilot.blocksFor(target), round);
            } catch (FitException astray) {
                // Another kind of proposal may serve, and a density that is NaN where it has mass fails the run itself.
                break;
            }
            idle = latest.closeness() > closest + PROGRESS ? 0 : idle + 1;
            closest = idle == 0 ? latest.closeness() : closest;
            // Among near equals the later is better, since it has had longer to learn the tails.
            if (latest.closeness() > closest - SETBACK) {
                sound = Optional.of(latest);
            }
            draws = new Resampling(latest, learner.steering());
            if (draws.agreement() > NEARLY_EXACT) {
                break;
            }
        }
        return sound;
    }
}
