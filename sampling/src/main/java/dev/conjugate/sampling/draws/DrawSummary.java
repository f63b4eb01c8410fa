package dev.conjugate.sampling.draws;

import java.util.Arrays;

/** The moments of each parameter and the diagnostics of the weights. Its errors assume no autocorrelation. */
final class DrawSummary implements Accumulator<DrawSummary> {
    private final WeightedMoments[] moments;
    private final WeightTail tail;

    DrawSummary(int parameters, WeightTail tail) {
        this.tail = tail;
        moments = new WeightedMoments[parameters];
        Arrays.setAll(moments, unused -> new WeightedMoments());
    }

    @Override
    public void add(Block block) {
        if (block.isWeighted()) {
            tail.add(block);
        }
        for (int p = 0; p < moments.length; p++) {
            moments[p].add(block, p);
        }
    }

    @Override
    public DrawSummary fork() {
        return new DrawSummary(moments.length, tail);
    }

    @Override
    public void merge(DrawSummary later) {
        for (int p = 0; p < moments.length; p++) {
            moments[p].merge(later.moments[p]);
        }
    }

    Estimate mean(int parameter) {
        return moments[parameter].mean();
    }

    double standardDeviation(int parameter) {
        return moments[parameter].standardDeviation();
    }

    /** The sum of the blocks' weights. */
    double totalWeight() {
        return moments[0].weight();
    }

    double effectiveDraws() {
        return moments[0].effectiveDraws();
    }

    WeightTail tail() {
        return tail;
    }
}
