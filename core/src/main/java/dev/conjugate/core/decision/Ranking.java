package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Checks;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.core.Sum;

/**
 * For each of several independent groups, the probability that it is the best and the expected loss from choosing it.
 *
 * <p>Among up to 100 distinct laws both have nine significant digits, down to a probability of 1e-280. Among more they
 * have at least seven, down to an absolute error of 1e-20. The time is about linear in the number of distinct laws,
 * and more than 128 of them are spread over the common fork-join pool.
 */
public final class Ranking {
    private static final int FEW = 100;
    private static final Race.Accuracy FOR_FEW = new Race.Accuracy(1e-10, 1e-290);
    private static final Race.Accuracy FOR_MANY = new Race.Accuracy(1e-7, 1e-20);

    private final double[] probabilities;
    private final double[] losses;

    /** A group's loss is the leader's plus the gap between their means. Both are positive, so nothing cancels. */
    private Ranking(List<? extends Continuous> groups, double[] probabilities, Continuous leader, double leastLoss) {
        this.probabilities = probabilities;
        losses = groups.stream()
                .mapToDouble(law -> Double.isInfinite(leastLoss) || law.equals(leader)
                        ? leastLoss
                        : leastLoss + Math.abs(Means.gap(leader, law)))
                .toArray();
    }

    /**
     * Ranks one or more groups, given the posterior of each.
     *
     * @throws ArithmeticException if the answer rests on values that overflow or underflow. That does not happen among
     *     Beta, Gamma, inverse Gamma, Normal, Student t or Pareto laws of one family, with shapes from 1e-3 to 1e15.
     */
    public static Ranking of(List<? extends Continuous> groups, Goal goal) {
        if (Checks.positive("the number of groups", groups.size()) == 1) {
            return new Ranking(groups, new double[] {1}, groups.get(0), 0);
        }
        Continuous leader = Means.leader(groups, goal);
        if (goal == Goal.LOWEST && groups.stream().allMatch(law -> LowestPareto.asPareto(law) != null)) {
            var lowest =
                    new LowestPareto(groups.stream().map(LowestPareto::asPareto).toList());
            double leastLoss = Means.hasFiniteLoss(leader, groups, goal)
                    ? lowest.expectedLoss(groups.indexOf(leader))
                    : Double.POSITIVE_INFINITY;
            return new Ranking(groups, lowest.probabilities(), leader, leastLoss);
        }
        return byRace(groups, leader, goal);
    }

    private static Ranking byRace(List<? extends Continuous> groups, Continuous leader, Goal goal) {
        Map<Continuous, Runner> runners = new LinkedHashMap<>();
        groups.forEach(law -> runners.computeIfAbsent(law, Runner::new).copies++);
        List<Continuous> laws = List.copyOf(runners.keySet());

        double leastLoss = Race.run(
                runners.values(),
                new Course(laws, goal),
                Means.hasFiniteLoss(leader, groups, goal) ? runners.get(leader) : null,
                laws.size() <= FEW ? FOR_FEW : FOR_MANY);
        double[] probabilities = groups.stream()
                .mapToDouble(law -> Math.min(1, Objects.requireNonNull(runners.get(law)).probability))
                .toArray();
        if (!sumsToOne(probabilities, laws.size() <= FEW ? 1e-9 : 1e-7) && !haveAxesOfOneKind(laws)) {
            Arrays.setAll(probabilities, i -> ByQuantiles.probabilityBest(groups, i, goal));
        }
        if (!sumsToOne(probabilities, 1e-6) || Double.isNaN(leastLoss)) {
            throw Chart.beyondDoubles();
        }
        return new Ranking(groups, probabilities, leader, leastLoss);
    }

    /** Such laws are integrated exactly, so the slow way could do no better. */
    private static boolean haveAxesOfOneKind(List<Continuous> laws) {
        return laws.stream().allMatch(law -> law.axis().isPresent())
                && laws.stream()
                                .map(law -> law.axis().map(Object::getClass))
                                .distinct()
                                .count()
                        == 1;
    }

    private static boolean sumsToOne(double[] probabilities, double tolerance) {
        return Math.abs(Sum.of(probabilities).getAsDouble() - 1) < tolerance;
    }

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
