package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import java.util.List;

/** Chooses the law on which a ranking centres its axis, and which doubles therefore resolve best. */
final class Focus {
    private Focus() {}

    /** Any narrow law with a real chance lies close to the one with the best worst case. */
    static Continuous of(List<? extends Continuous> laws, Goal goal) {
        return safest(laws, goal, 1e-6);
    }

    /** A narrow law with a remote chance may take the place of {@link #of}, if that is still resolved from there. */
    static Continuous forRemoteChances(List<? extends Continuous> laws, Goal goal) {
        Continuous safest = of(laws, goal);
        Continuous remote = safest(laws, goal, 1e-280);
        double spread = safest.interval(0.5).width();
        boolean near = Math.abs(remote.median() - safest.median()) < 1000 * spread;
        return near && remote.interval(0.5).width() < spread ? remote : safest;
    }

    /** The first law whose worst case, at the given risk, is best. */
    private static Continuous safest(List<? extends Continuous> laws, Goal goal, double risk) {
        Continuous safest = laws.get(0);
        double best = Double.NEGATIVE_INFINITY;
        for (Continuous law : laws) {
            double worst = goal == Goal.HIGHEST
                    ? law.inverseCumulativeProbability(risk)
                    : -law.inverseSurvivalProbability(risk);
            if (worst > best) {
                best = worst;
                safest = law;
            }
        }
        return safest;
    }
}
