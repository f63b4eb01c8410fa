package dev.conjugate.core.decision;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Mesh;
import dev.conjugate.core.math.Quadrature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The integrals behind a ranking, for the highest of several laws. With G the product of all their cdfs, law i wins
 * with probability the integral of f[i] G / F[i], and its expected loss is the integral of F[i] - G. G is found once at
 * each node, which makes the work linear in the number of laws.
 */
final class Race {
    /** What the integrals may miss, relative to their own size and in absolute terms. */
    record Accuracy(double tolerance, double negligible) {}

    /** Runners are evaluated in parallel batches, and added in order so that any number of cores gives the same bits. */
    private static final int BATCH = 128;

    /** In order of reach, so that the laws which still have a tail above some point come first. */
    private final List<Runner> runners;

    private final Course.Leg leg;
    private final @Nullable Runner leader;
    private final double logUnit;
    private final double tolerance;
    private final double negligible;

    private Race(Collection<Runner> entries, Course.Leg leg, @Nullable Runner leader, Accuracy accuracy) {
        runners = new ArrayList<>(entries);
        this.leg = leg;
        this.leader = leader;
        tolerance = accuracy.tolerance;
        negligible = accuracy.negligible;
        logUnit = leader == null ? 0 : leg.logStretch(chart(leader).landmark(0));
    }

    /**
     * Gives each runner its probability, and returns the leader's expected loss, which is infinite without one.
     *
     * @param leader the law with the best mean, or null if its expected loss is infinite
     */
    static double run(Collection<Runner> runners, Course course, @Nullable Runner leader, Accuracy accuracy) {
        double loss = 0;
        for (int index = 0; ; index++) {
            var race = new Race(runners, course.leg(index), leader, accuracy);
            double[] mesh = race.layOut();
            loss += race.integrate(mesh);
            if (race.isDecidedAbove(race.leg.from())) {
                return loss + race.shortfall(mesh[0]);
            }
        }
    }

    /** Adds this leg's part to each probability, and returns its part of the loss. */
    private double integrate(double[] mesh) {
        double[] integrals = Quadrature.integrate(this::integrands, runners.size() + 1, mesh, tolerance, negligible);
        for (int i = 0; i < runners.size(); i++) {
            runners.get(i).probability += integrals[i + 1];
        }
        return Logs.timesExp(integrals[0], logUnit);
    }

    /** The loss from below the first breakpoint, where G is negligible but the leader's own cdf may not be. */
    private double shortfall(double start) {
        if (leader == null) {
            return Double.POSITIVE_INFINITY;
        }
        Chart chart = chart(leader);
        double[] below = DoubleStream.concat(
                        Arrays.stream(ladder(leader)).filter(y -> y < start), DoubleStream.of(start))
                .toArray();
        return Logs.timesExp(
                Quadrature.integrate(y -> Math.exp(chart.logBelow(y) + logWeight(y)), below, tolerance, negligible),
                logUnit);
    }

    /** Puts the runners in order, and returns the breakpoints. */
    private double[] layOut() {
        List<double[]> ladders =
                inBatches(
                                runners.size(),
                                (from, to) -> runners.subList(from, to).stream()
                                        .map(this::ladder)
                                        .toList())
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        double highestBottom = leg.from();
        for (int i = 0; i < runners.size(); i++) {
            double[] ladder = ladders.get(i);
            highestBottom = Math.max(highestBottom, ladder[0]);
            runners.get(i).reach = ladder[ladder.length - 1];
        }
        runners.sort(Comparator.comparingDouble(runner -> -runner.reach));
        return Arrays.stream(Mesh.covering(ladders, start(highestBottom)))
                .map(y -> Math.min(y, leg.to()))
                .distinct()
                .toArray();
    }

    private double[] ladder(Runner runner) {
        DoubleUnaryOperator plain = y -> Math.log(negligible);
        // A far tail adds more to the loss than to a probability, so it must be followed further.
        DoubleUnaryOperator weighted = leader == null ? plain : y -> Math.log(negligible) - Math.max(0, logWeight(y));
        return chart(runner).ladder(runner == leader ? weighted : plain, rivals(runner) > 0 ? weighted : plain);
    }

    /** A point below which the highest value almost never lies. With many laws it is far above every lowest rung. */
    private double start(double highestBottom) {
        double low = highestBottom;
        double high = runners.get(0).reach;
        for (int halvings = 0; halvings < 10; halvings++) {
            double middle = low / 2 + high / 2;
            if (isDecidedAbove(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether the highest value almost never lies below y. */
    private boolean isDecidedAbove(double y) {
        double logAllBelow = y == Double.NEGATIVE_INFINITY ? y : 0;
        // Far down a few runners decide it, so they are taken in growing rounds.
        int running = countRunning(y);
        for (int done = 0; done < running && logAllBelow >= Math.log(negligible); done = 2 * done + BATCH) {
            List<Runner> round = runners.subList(done, Math.min(running, 2 * done + BATCH));
            for (double log : inBatches(round.size(), (from, to) -> logAllBelow(round.subList(from, to), y))) {
                logAllBelow += log;
            }
        }
        return logAllBelow < Math.log(negligible);
    }

    private double logAllBelow(List<Runner> some, double y) {
        double log = 0;
        for (Runner runner : some) {
            log += runner.copies * chart(runner).logBelow(y);
        }
        return log;
    }

    /** The work on each batch of so many runners, given its first position and that after its last. */
    private static <T> List<T> inBatches(int size, BiFunction<Integer, Integer, T> work) {
        return IntStream.range(0, (size + BATCH - 1) / BATCH)
                .parallel()
                .mapToObj(batch -> work.apply(batch * BATCH, Math.min(size, (batch + 1) * BATCH)))
                .toList();
    }

    /** Place 0 is the integrand of the leader's loss, and place i + 1 that of runner i's probability. */
    private int integrands(double[] nodes, double[][] values) {
        int running = countRunning(nodes[0]);
        List<LogsBelow> batches = inBatches(running, (from, to) -> evaluate(from, to, nodes, values));
        for (int node = 0; node < nodes.length; node++) {
            double logLeaderBelow = 0;
            double logRivalsBelow = 0;
            for (LogsBelow batch : batches) {
                logLeaderBelow += batch.leader[node];
                logRivalsBelow += batch.rivals[node];
            }
            double y = nodes[node];
            double[] row = values[node];
            double logAllBelow = logLeaderBelow + logRivalsBelow;
            for (int i = 1; i <= running; i++) {
                row[i] = logAllBelow < -1e4 ? 0 : Math.exp(row[i] + logAllBelow);
            }
            row[0] = leader == null ? 0 : Math.exp(logLeaderBelow + logAnyRivalAbove(y, logRivalsBelow) + logWeight(y));
        }
        return running + 1;
    }

    /** For a batch of runners, the sums of their log cdfs at each node. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record LogsBelow(double[] leader, double[] rivals) {}

    /** Writes log(f / F) for a batch of runners. */
    private LogsBelow evaluate(int from, int to, double[] nodes, double[][] values) {
        var sums = new LogsBelow(new double[nodes.length], new double[nodes.length]);
        for (int i = from; i < to; i++) {
            Runner runner = runners.get(i);
            Chart chart = chart(runner);
            for (int node = 0; node < nodes.length; node++) {
                Tail below = chart.tail(nodes[node], true);
                // Kept finite, since log(f / F) + log G would otherwise be infinity less infinity.
                double logBelow = Math.max(below.logProbability(), -1e100);
                values[node][i + 1] = below.logDensity() - logBelow;
                sums.rivals[node] += rivals(runner) * logBelow;
                sums.leader[node] += runner == leader ? logBelow : 0;
            }
        }
        return sums;
    }

    private int countRunning(double y) {
        int count = 0;
        while (isRunning(count, y)) {
            count++;
        }
        return count;
    }

    private double logAnyRivalAbove(double y, double logRivalsBelow) {
        if (logRivalsBelow < -1e-200) {
            return Logs.complement(logRivalsBelow);
        }
        // When the mean barely exists, much of it comes from tails that underflow, so add them in logs.
        double log = Double.NEGATIVE_INFINITY;
        for (int i = 0; isRunning(i, y); i++) {
            log = Logs.sum(
                    log,
                    Math.log(rivals(runners.get(i))) + chart(runners.get(i)).logAbove(y));
        }
        return log;
    }

    /** Charts are made when needed: that is quick, and keeping them would double the memory. */
    private Chart chart(Runner runner) {
        return leg.chart(runner.law);
    }

    private boolean isRunning(int i, double y) {
        return i < runners.size() && runners.get(i).reach > y;
    }

    /** How many of the groups with this law are not the leading group itself. */
    private int rivals(Runner runner) {
        return runner == leader ? runner.copies - 1 : runner.copies;
    }

    private double logWeight(double y) {
        return leg.logStretch(y) - logUnit;
    }
}
