package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Pareto;
import java.util.Collections;
import java.util.List;

/** What the groups' means say about their expected losses: which is least, whether it is finite, and how they differ. */
final class Means {
    private Means() {}

    /** The law with the best mean. */
    static Continuous leader(List<? extends Continuous> groups, Goal goal) {
        return Collections.max(groups, (a, b) -> (int) Math.signum(goal.sign * gap(a, b)));
    }

    /** The loss diverges if the leader's mean is infinitely bad, another's is infinitely good, or any is undefined. */
    static boolean hasFiniteLoss(Continuous leader, List<? extends Continuous> groups, Goal goal) {
        double infinitelyGood = goal == Goal.HIGHEST ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        return groups.stream().filter(law -> law.getMean() == infinitelyGood).count() <= 1
                && leader.getMean() != -infinitelyGood
                && groups.stream().noneMatch(law -> Double.isNaN(law.getMean()));
    }

    /** The mean of a less that of b, in a form that keeps its digits when they are close. */
    static double gap(Continuous a, Continuous b) {
        double plain = a.getMean() - b.getMean();
        Pareto p = LowestPareto.asPareto(a);
        Pareto q = LowestPareto.asPareto(b);
        if (p != null && q != null && Double.isFinite(plain)) {
            return (p.minimum() - q.minimum()) + (p.minimum() / (p.shape() - 1) - q.minimum() / (q.shape() - 1));
        }
        return a.axis().map(axis -> axis.meanGap(a, b)).orElse(plain);
    }
}
