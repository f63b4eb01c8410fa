package dev.conjugate.core.math;

import java.util.List;
import java.util.stream.DoubleStream;

/** Chooses the breakpoints of one quadrature over many laws. Similar laws share them, so their number stays small. */
public final class Mesh {
    private Mesh() {}

    /**
     * The fewest points from {@code from} upwards that leave no gap of any ladder wholly inside a panel, ending at the
     * highest rung. Each panel then meets at most two gaps of each law, so no law hides between its nodes.
     */
    public static double[] covering(List<double[]> ladders, double from) {
        DoubleStream.Builder points = DoubleStream.builder();
        int[] firstAbove = new int[ladders.size()];
        for (double at = from; at < Double.POSITIVE_INFINITY; ) {
            points.add(at);
            double next = Double.POSITIVE_INFINITY;
            double top = at;
            for (int i = 0; i < firstAbove.length; i++) {
                double[] rungs = ladders.get(i);
                while (firstAbove[i] < rungs.length && rungs[firstAbove[i]] <= at) {
                    firstAbove[i]++;
                }
                if (firstAbove[i] + 1 < rungs.length) {
                    next = Math.min(next, rungs[firstAbove[i] + 1]);
                }
                top = Math.max(top, rungs[rungs.length - 1]);
            }
            at = top > at ? Math.min(next, top) : Double.POSITIVE_INFINITY;
        }
        return points.build().toArray();
    }
}
