package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fits triangular maps to one cloud after another. Each starts from the last, unless another order of the coordinates does better. The order is settled once it has been chosen on a cloud that follows the target. */
final class MapLearner implements Learner {
    private static final Set<Integer> REORDERING_ROUNDS = Set.of(0, 2, 4, 9, 19);
    private static final int MOST_POINTS_TO_COMPARE = 2048;
    private static final int FRESH_PASSES = 4;
    private static final int LATER_PASSES = 2;
    // How much lower the loss of another order must be.
    private static final double MARGIN = 0.02;

    private final Support support;
    private List<Integer> order;
    private @Nullable MapFit latest;
    private int round;
    private boolean isOrderSettled;

    MapLearner(Support support) {
        this.support = support;
        order = IntStream.range(0, support.dimension()).boxed().toList();
    }

    @Override
    public Proposer fit(Cloud cloud) {
        List<Integer> best = order;
        if (REORDERING_ROUNDS.contains(round++) && !isOrderSettled) {
            best = bestOrder(cloud.first(Math.min(cloud.size() / 2, MOST_POINTS_TO_COMPARE)));
            isOrderSettled = cloud.followsTarget();
        }
        latest = latest != null && best.equals(order)
                ? new MapFit(cloud, latest.conditionals(), latest.terms.units, LATER_PASSES)
                : MapFit.fresh(cloud, best, FRESH_PASSES);
        order = best;
        return new TriangularMap(support, cloud.centres(), latest);
    }

    @Override
    public int patience() {
        return 4;
    }

    /** The first coordinate if it bends or scales any other, and the second if it does so to a third of them. */
    @Override
    public List<Integer> steering() {
        List<Conditional> conditionals = latest == null ? List.of() : latest.conditionals();
        return IntStream.range(0, Math.min(2, conditionals.size() - 1))
                .filter(k -> conditionals.stream()
                                .filter(later -> later.isSteeredBy(order.get(k)))
                                .count()
                        >= (k == 0 ? 1 : order.size() / 3.0))
                .mapToObj(order::get)
                .toList();
    }

    private List<Integer> bestOrder(Cloud cloud) {
        List<Integer> best = order;
        double least = Double.POSITIVE_INFINITY;
        for (List<Integer> candidate : orders(cloud)) {
            double loss = MapFit.fresh(cloud, candidate, FRESH_PASSES).loss();
            if (loss < least - MARGIN) {
                best = candidate;
                least = loss;
            }
        }
        return best;
    }

    /** The orders to compare, the preferred first. That one starts with the coordinate that most affects the spread of the others, and then the one that most affects their location. */
    private List<List<Integer>> orders(Cloud cloud) {
        int d = cloud.dimension();
        List<double[]> scores =
                Arrays.stream(cloud.columns()).map(Columns::scores).toList();
        double[] onSpread =
                influences(scores, scores.stream().map(Columns::sizes).toList());
        double[] onLocation = influences(scores, scores);
        List<Integer> forwards = IntStream.range(0, d).boxed().toList();
        List<Integer> backwards = forwards.stream().map(c -> d - 1 - c).toList();
        int first = Collections.max(forwards, Comparator.comparingDouble(c -> onSpread[c]));
        int second = Collections.max(forwards, Comparator.comparingDouble(c -> c == first ? -1 : onLocation[c]));
        List<Integer> led = Stream.concat(Stream.of(first, second), order.stream())
                .distinct()
                .toList();
        return Stream.of(led, order, forwards, backwards).distinct().toList();
    }

    private static double[] influences(List<double[]> causes, List<double[]> effects) {
        return IntStream.range(0, causes.size())
                .mapToDouble(c -> IntStream.range(0, effects.size())
                        .filter(other -> other != c)
                        .mapToDouble(other -> Columns.squaredCorrelation(causes.get(c), effects.get(other)))
                        .sum())
                .toArray();
    }
}
