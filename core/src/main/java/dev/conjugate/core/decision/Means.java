package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Pareto;
import java.util.Collections;
import java.util.List;
import org.apache.commons.numbers.core.Sum;

/** What the groups' means say about their expected losses: which is least, whether it is finite, and how they differ. */
final class Means {
    private Means() {}

    /** The law with the best mean. */
    static Continuous leader(List<? extends Continuous> groups, Goal goal) {
        return Collections.max(groups, (a, b) -> (int) Math.signum(goal.sign * gap(a, b)));
    }

    /** The loss diverges if the leader has an endless mean on the bad side, or another group has on the good side. */
    static boolean hasFiniteLoss(Continuous leader, List<? extends Continuous> groups, Goal goal) {
        double endlesslyGood = goal == Goal.HIGHEST ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        return groups.stream().filter(law -> law.getMean() == endlesslyGood).count() <= 1
                && leader.getMean() != -endlesslyGood
                && groups.stream().noneMatch(law -> Double.isNaN(law.getMean()));
    }

    /** The mean of a less that of b, in a form that keeps its digits when they are close. */
    static double gap(Continuous a, Continuous b) {
        if (a instanceof Beta p && b instanceof Beta q) {
            double cross = Sum.ofProducts(new double[] {p.alpha(), -q.alpha()}, new double[] {q.beta(), p.beta()})
                    .getAsDouble();
            return cross / (p.alpha() + p.beta()) / (q.alpha() + q.beta());
        }
        double plain = a.getMean() - b.getMean();
        if (a instanceof Pareto p && b instanceof Pareto q && Double.isFinite(plain)) {
            return (p.minimum() - q.minimum()) + (p.minimum() / (p.shape() - 1) - q.minimum() / (q.shape() - 1));
        }
        return plain;
    }
}
