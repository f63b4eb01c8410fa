package dev.conjugate.sampling.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The log density along one side of an axis, from the origin outwards, at nodes close enough for straight lines between
 * them. Heights are relative to the origin, and distances in units of the axis.
 */
final class Profile {
    /** How far the log density may lie from the line between two nodes, wherever there is mass. */
    static final double TOLERANCE = 1e-3;

    private static final double NEGLIGIBLE_MASS = 1e-7;
    private static final double LOWEST_CLIFF = 1e-5;
    private static final int MOST_NODES = 4096;
    private static final int MOST_HALVINGS = 60;
    private static final double FARTHEST = 1e290;
    // Evenly spaced near the origin, and 6% apart further out, which is close enough to notice other modes.
    private static final double[] FIRST_NODES = DoubleStream.iterate(0, x -> x < 500, x -> Math.max(x + 0.25, 1.06 * x))
            .toArray();

    private record Node(double distance, double height) {}

    private record Interval(Node near, Node far) {}

    private final UnaryOperator<double[]> function;
    private final List<Node> nodes = new ArrayList<>();
    private double peak = Double.NEGATIVE_INFINITY;

    /** @param function the relative log density at an array of distances */
    Profile(UnaryOperator<double[]> function, double noise) {
        this.function = function;
        measure(FIRST_NODES);
        extend();
        refine(TOLERANCE + 2 * noise);
        nodes.sort((a, b) -> Double.compare(a.distance, b.distance));
    }

    int size() {
        return nodes.size();
    }

    double node(int k) {
        return nodes.get(k).distance;
    }

    double height(int k) {
        return nodes.get(k).height;
    }

    double peak() {
        return peak;
    }

    /** The height at a distance between nodes k and k + 1; beside a cliff, the higher of the two. */
    double heightAt(int k, double distance) {
        double rise = height(k + 1) - height(k);
        return Double.isFinite(rise)
                ? height(k) + rise * (distance - node(k)) / (node(k + 1) - node(k))
                : Math.max(height(k), height(k + 1));
    }

    /** If the density drops to zero from a height that is not negligible, the distance just past that cliff. */
    OptionalDouble cliff() {
        int last = size() - 1;
        while (last > 0 && height(last) == Double.NEGATIVE_INFINITY) {
            last--;
        }
        boolean substantial = last + 1 < size() && Math.exp(height(last) - peak) > LOWEST_CLIFF;
        return substantial ? OptionalDouble.of(node(last + 1)) : OptionalDouble.empty();
    }

    /** Adds nodes further out until the mass beyond them is negligible. */
    private void extend() {
        for (int last = size() - 1; height(last) + Math.log(node(last)) > peak - 30; last = size() - 1) {
            if (node(last) > FARTHEST) {
                throw new FitException("the density falls off too slowly in some direction: it is not integrable");
            }
            measure(DoubleStream.iterate(1.5 * node(last), x -> 1.5 * x)
                    .limit(16)
                    .toArray());
        }
    }

    /** Halves every interval that holds mass until its midpoint lies on the line between its ends. */
    private void refine(double tolerance) {
        List<Interval> rough = IntStream.range(1, size())
                .mapToObj(k -> new Interval(nodes.get(k - 1), nodes.get(k)))
                .toList();
        for (int round = 0; round < MOST_HALVINGS && size() < MOST_NODES && !rough.isEmpty(); round++) {
            double floor = peak + Math.log(NEGLIGIBLE_MASS);
            int next = size();
            measure(rough.stream()
                    .mapToDouble(at -> (at.near.distance + at.far.distance) / 2)
                    .toArray());
            List<Interval> halves = new ArrayList<>();
            for (Interval at : rough) {
                Node middle = nodes.get(next++);
                double top = Math.max(middle.height, Math.max(at.near.height, at.far.height));
                boolean straight = Math.abs(middle.height - (at.near.height + at.far.height) / 2) <= tolerance;
                if (!straight && top + Math.log(at.far.distance - at.near.distance) > floor) {
                    halves.add(new Interval(at.near, middle));
                    halves.add(new Interval(middle, at.far));
                }
            }
            rough = halves;
        }
    }

    private void measure(double[] distances) {
        double[] heights = function.apply(distances);
        for (int k = 0; k < distances.length; k++) {
            nodes.add(new Node(distances[k], heights[k]));
            peak = Math.max(peak, heights[k]);
        }
    }
}
