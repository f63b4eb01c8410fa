package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.math.Checks;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.core.Sum;

/**
 * For each of several independent groups, the probability that it is the best and the expected loss from choosing it.
 *
 * <p>Among up to 100 distinct laws both have nine significant digits, down to a probability of 1e-280. Among more they
 * have at least seven, down to an absolute error of 1e-20. The time is about linear in the number of distinct laws.
 */
public final class Ranking {
    private static final int FEW = 100;
    private static final Race.Accuracy FOR_FEW = new Race.Accuracy(1e-10, 1e-290);
    private static final Race.Accuracy FOR_MANY = new Race.Accuracy(1e-7, 1e-20);

    private final double[] probabilities;
    private final double[] losses;

    /** Losses differ as the means do, and the leader's is the least, so these sums do not cancel. */
    private Ranking(List<? extends Continuous> groups, double[] probabilities, Continuous leader, double leastLoss) {
        this.probabilities = probabilities;
        losses = groups.stream()
                .mapToDouble(law -> Double.isInfinite(leastLoss) || law.equals(leader)
                        ? leastLoss
                        : leastLoss + Math.abs(meanGap(leader, law)))
                .toArray();
    }

    /**
     * Ranks one or more groups, given the posterior of each.
     *
     * @throws ArithmeticException if the answer rests on values that overflow or underflow. That does not happen among
     *     Beta, Gamma, inverse Gamma, Normal, Student t or Pareto laws of one family.
     */
    public static Ranking of(List<? extends Continuous> groups, Goal goal) {
        if (Checks.positive("the number of groups", groups.size()) == 1) {
            return new Ranking(groups, new double[] {1}, groups.get(0), 0);
        }
        int sign = goal == Goal.HIGHEST ? 1 : -1;
        Continuous leader = Collections.max(groups, (a, b) -> (int) Math.signum(sign * meanGap(a, b)));
        if (goal == Goal.LOWEST && groups.stream().allMatch(Pareto.class::isInstance)) {
            var lowest =
                    new LowestPareto(groups.stream().map(Pareto.class::cast).toList());
            double leastLoss = hasFiniteLoss(leader, groups, sign)
                    ? lowest.expectedLoss(groups.indexOf(leader))
                    : Double.POSITIVE_INFINITY;
            return new Ranking(groups, lowest.probabilities(), leader, leastLoss);
        }
        return byRace(groups, leader, sign);
    }

    private static Ranking byRace(List<? extends Continuous> groups, Continuous leader, int sign) {
        Map<Continuous, Race.Runner> runners = new LinkedHashMap<>();
        groups.forEach(law -> runners.computeIfAbsent(law, Race.Runner::new).addCopy());
        List<Continuous> laws = List.copyOf(runners.keySet());

        Axis axis = Axis.around(centreOfInterest(laws, sign), laws);

        double leastLoss = new Race(
                        runners.values(),
                        law -> sign > 0 ? axis.chart(law) : new Chart.Mirrored(axis.chart(law)),
                        hasFiniteLoss(leader, groups, sign) ? runners.get(leader) : null,
                        y -> axis.logStretch(sign * y),
                        laws.size() <= FEW ? FOR_FEW : FOR_MANY)
                .run();

        double[] probabilities = groups.stream()
                .mapToDouble(law ->
                        Math.min(1, Objects.requireNonNull(runners.get(law)).probability()))
                .toArray();
        if (!sumsToOne(probabilities, 1e-9) && !MixedFamilies.areAlike(laws)) {
            Arrays.setAll(
                    probabilities,
                    i -> MixedFamilies.probabilityBest(groups, i, sign > 0 ? Goal.HIGHEST : Goal.LOWEST));
        }
        if (!sumsToOne(probabilities, 1e-6)) {
            throw new ArithmeticException(
                    "cannot rank these groups: too much of their probability is on values that a double cannot tell apart");
        }
        return new Ranking(groups, probabilities, leader, leastLoss);
    }

    private static boolean sumsToOne(double[] probabilities, double tolerance) {
        return Math.abs(Sum.of(probabilities).getAsDouble() - 1) < tolerance;
    }

    /** The law to resolve best: any narrow law with a real chance lies close to the one with the best worst case. */
    private static Continuous centreOfInterest(List<Continuous> laws, int sign) {
        Continuous safest = safest(laws, sign, 1e-6);
        if (laws.size() > FEW) {
            return safest;
        }
        // A narrow law with a remote chance may take its place, if the safest is still resolved from there.
        Continuous remote = safest(laws, sign, 1e-280);
        double spread = safest.interval(0.5).width();
        boolean near = Math.abs(remote.median() - safest.median()) < 1000 * spread;
        return near && remote.interval(0.5).width() < spread ? remote : safest;
    }

    /** The law whose worst case, at the given risk, is best. */
    private static Continuous safest(List<Continuous> laws, int sign, double risk) {
        Continuous safest = laws.get(0);
        double best = Double.NEGATIVE_INFINITY;
        for (Continuous law : laws) {
            double worst = sign > 0 ? law.inverseCumulativeProbability(risk) : -law.inverseSurvivalProbability(risk);
            if (worst > best) {
                best = worst;
                safest = law;
            }
        }
        return safest;
    }

    /** The loss diverges if the leader has an endless mean on the bad side, or another group has on the good side. */
    private static boolean hasFiniteLoss(Continuous leader, List<? extends Continuous> groups, int sign) {
        long endless = groups.stream()
                .filter(law -> sign * law.getMean() == Double.POSITIVE_INFINITY)
                .count();
        return endless <= 1
                && sign * leader.getMean() > Double.NEGATIVE_INFINITY
                && groups.stream().noneMatch(law -> Double.isNaN(law.getMean()));
    }

    /** The mean of a less that of b, in a form that keeps its digits when they are close. */
    private static double meanGap(Continuous a, Continuous b) {
        if (a instanceof Beta p && b instanceof Beta q) {
            double cross = Sum.ofProducts(new double[] {p.alpha(), -q.alpha()}, new double[] {q.beta(), p.beta()})
                    .getAsDouble();
            return cross / (p.alpha() + p.beta()) / (q.alpha() + q.beta());
        }
        if (a instanceof Pareto p && b instanceof Pareto q && p.shape() > 1 && q.shape() > 1) {
            return (p.minimum() - q.minimum()) + (p.minimum() / (p.shape() - 1) - q.minimum() / (q.shape() - 1));
        }
        return a.getMean() - b.getMean();
    }

    /** The number of groups. */
    public int size() {
        return probabilities.length;
    }

    /** The probability that this group is better than all the others. */
    public double probabilityBest(int group) {
        return probabilities[group];
    }

    /** The expected distance from this group's value to the best value, 0 when it is the best; it may be infinite. */
    public double expectedLoss(int group) {
        return losses[group];
    }
}
