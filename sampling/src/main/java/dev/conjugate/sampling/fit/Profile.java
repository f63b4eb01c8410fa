package dev.conjugate.sampling.fit;

import java.util.Arrays;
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
    private static final double UNREACHED_MASS = 1e-5;
    private static final int MOST_NODES = 4096;
    private static final int MOST_HALVINGS = 60;
    private static final double FARTHEST = 1e290;
    // Dense near the origin, and then still dense enough to notice other modes.
    private static final double[] FIRST_NODES = DoubleStream.iterate(0, x -> x < 500, x -> Math.max(x + 0.25, 1.06 * x))
            .toArray();

    private final UnaryOperator<double[]> function;
    private double[] nodes = FIRST_NODES;
    private double[] heights;

    /** @param function the relative log density at an array of distances */
    Profile(UnaryOperator<double[]> function, double noise) {
        this.function = function;
        heights = function.apply(nodes);
        extend();
        refine(TOLERANCE + 2 * noise);
    }

    int size() {
        return nodes.length;
    }

    double node(int k) {
        return nodes[k];
    }

    double height(int k) {
        return heights[k];
    }

    double peak() {
        return Arrays.stream(heights).max().orElseThrow();
    }

    /** The height at a distance between nodes k and k + 1; beside a cliff, the higher of the two. */
    double heightAt(int k, double distance) {
        double rise = heights[k + 1] - heights[k];
        return Double.isFinite(rise)
                ? heights[k] + rise * (distance - nodes[k]) / (nodes[k + 1] - nodes[k])
                : Math.max(heights[k], heights[k + 1]);
    }

    /** For each node, an upper estimate of the mass beyond it, in units of exp({@code reference}). */
    double[] massBeyond(double reference) {
        double[] mass = new double[nodes.length];
        for (int k = nodes.length - 2; k >= 0; k--) {
            mass[k] = mass[k + 1]
                    + (nodes[k + 1] - nodes[k]) * Math.exp(Math.max(heights[k], heights[k + 1]) - reference);
        }
        return mass;
    }

    /** The distance just past the outermost mass, if the density is still substantial where it ends. */
    OptionalDouble cliff() {
        int last = nodes.length - 1;
        while (last > 0 && heights[last] == Double.NEGATIVE_INFINITY) {
            last--;
        }
        boolean substantial = last + 1 < nodes.length && Math.exp(heights[last] - peak()) > UNREACHED_MASS;
        return substantial ? OptionalDouble.of(nodes[last + 1]) : OptionalDouble.empty();
    }

    private void extend() {
        while (heights[nodes.length - 1] + Math.log(nodes[nodes.length - 1]) > peak() - 30) {
            double last = nodes[nodes.length - 1];
            if (last > FARTHEST) {
                throw new FitException("the density falls off too slowly in some direction: it is not integrable");
            }
            double[] more =
                    DoubleStream.iterate(1.5 * last, x -> 1.5 * x).limit(16).toArray();
            nodes = concat(nodes, more);
            heights = concat(heights, function.apply(more));
        }
    }

    /** Halves every interval that holds mass until its midpoint lies on the line between its ends. */
    private void refine(double tolerance) {
        boolean[] rough = new boolean[nodes.length];
        Arrays.fill(rough, 0, nodes.length - 1, true);
        for (int round = 0; round < MOST_HALVINGS && nodes.length < MOST_NODES; round++) {
            double[] middles = middles(rough);
            if (middles.length == 0) {
                return;
            }
            rough = insert(rough, middles, function.apply(middles), tolerance);
        }
    }

    private double[] middles(boolean[] rough) {
        return IntStream.range(0, rough.length)
                .filter(k -> rough[k])
                .mapToDouble(k -> (nodes[k] + nodes[k + 1]) / 2)
                .toArray();
    }

    private boolean[] insert(boolean[] rough, double[] middles, double[] middleHeights, double tolerance) {
        double floor = peak() + Math.log(NEGLIGIBLE_MASS);
        int size = nodes.length + middles.length;
        double[] newNodes = new double[size];
        double[] newHeights = new double[size];
        boolean[] stillRough = new boolean[size];
        for (int k = 0, m = 0; k < nodes.length; k++) {
            newNodes[k + m] = nodes[k];
            newHeights[k + m] = heights[k];
            if (rough[k]) {
                double middle = middleHeights[m];
                double top = Math.max(middle, Math.max(heights[k], heights[k + 1]));
                boolean straight = Math.abs(middle - (heights[k] + heights[k + 1]) / 2) <= tolerance;
                boolean again = !straight && top + Math.log(nodes[k + 1] - nodes[k]) > floor;
                stillRough[k + m] = again;
                newNodes[k + m + 1] = middles[m];
                newHeights[k + m + 1] = middle;
                stillRough[k + m + 1] = again;
                m++;
            }
        }
        nodes = newNodes;
        heights = newHeights;
        return stillRough;
    }

    private static double[] concat(double[] first, double[] second) {
        return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
