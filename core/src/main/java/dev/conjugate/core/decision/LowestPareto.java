package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Quadrature;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lowest of several Pareto laws. A {@link Race} would take quadratic time, since each minimum is a kink. But on a log
 * scale each law is a constant hazard that starts at its minimum, so from one minimum to the next the lowest value is
 * exponential.
 */
final class LowestPareto {
    private final List<Pareto> groups;

    /** The groups by their minima. Stretch j runs from the minimum of group order[j] to the next. */
    private final int[] order;

    // For each stretch: its length on the log scale, the hazard in it, and -log P(no value lies below it).
    private final double[] lengths;
    private final double[] hazards;
    private final double[] spent;

    LowestPareto(List<Pareto> groups) {
        this.groups = groups;
        int size = groups.size();
        order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> groups.get(i).minimum()))
                .mapToInt(Integer::intValue)
                .toArray();
        lengths = new double[size];
        hazards = new double[size];
        spent = new double[size];
        hazards[0] = starter(0).shape();
        for (int j = 1; j < size; j++) {
            lengths[j - 1] = Logs.ratio(starter(j).minimum(), starter(j - 1).minimum());
            hazards[j] = hazards[j - 1] + starter(j).shape();
            spent[j] = spent[j - 1] + hazards[j - 1] * lengths[j - 1];
        }
        lengths[size - 1] = Double.POSITIVE_INFINITY;
    }

    /** The law as a Pareto, if it is exponential on its own axis. */
    static @Nullable Pareto asPareto(Continuous law) {
        return law.axis().map(axis -> axis.chart(law)).orElse(null) instanceof Chart.Exponential log
                ? Pareto.ofShapeMinimum(log.rate(), law.getSupportLowerBound())
                : null;
    }

    /** For each group, the probability that it is the lowest: its hazard times the expected time for which it is at risk. */
    double[] probabilities() {
        double[] probabilities = new double[order.length];
        double atRisk = 0;
        for (int j = order.length - 1; j >= 0; j--) {
            atRisk += Math.exp(-spent[j]) * decayed(hazards[j], lengths[j]);
            probabilities[order[j]] = Math.min(1, starter(j).shape() * atRisk);
        }
        return probabilities;
    }

    /**
     * The expected distance from one group, whose mean is finite, down to the lowest. If the lowest rival is at x and m
     * is the greater of x and the group's minimum, a group above m exceeds it by m / (shape - 1) on average.
     */
    double expectedLoss(int group) {
        Pareto own = groups.get(group);
        double belowMinimum = 0;
        double rivals = 0;
        int j = 0;
        for (; order[j] != group; j++) {
            belowMinimum += areaUnderCdf(j);
            rivals += starter(j).shape();
        }
        double beatenAt = -Math.expm1(-spent[j]) * own.minimum();
        for (; j < order.length; j++) {
            rivals += order[j] == group ? 0 : starter(j).shape();
            beatenAt += Logs.timesExp(starter(j).minimum(), -spent[j]) * (rivals * decayed(hazards[j] - 1, lengths[j]));
        }
        return belowMinimum + beatenAt / (own.shape() - 1);
    }

    /** The integral of the lowest value's cdf over a stretch. Its closed form would cancel if the stretch is short. */
    private double areaUnderCdf(int j) {
        double[] breakpoints = {0, Math.min(lengths[j], 40 / hazards[j]), lengths[j]};
        return Quadrature.integrate(
                t -> -Math.expm1(-spent[j] - hazards[j] * t)
                        * Logs.timesExp(starter(j).minimum(), t),
                breakpoints,
                1e-10,
                0);
    }

    /** The integral of exp(-rate t) from 0 to the length. */
    private static double decayed(double rate, double length) {
        return -Math.expm1(-rate * length) / rate;
    }

    private Pareto starter(int stretch) {
        return groups.get(order[stretch]);
    }
}
