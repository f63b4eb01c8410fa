package dev.conjugate.validation.battery;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the weight of the draws is spread over batches. All features share it, and the coarser ones made from it. */
final class Batching {
    /** By chain and then batch, each batch's share of the total weight. */
    final double[] shares;
    /** The batches in each chain. */
    final int length;
    /** The number of equal batches that would be as even. */
    final double effectiveCount;

    private final Map<Integer, Batching> coarser = new HashMap<>();
    private @Nullable Batching inStep;

    Batching(double[] shares, int length) {
        this.shares = shares;
        this.length = length;
        double squares = 0;
        for (double share : shares) {
            squares += share * share;
        }
        effectiveCount = 1 / squares;
    }

    int chains() {
        return shares.length / length;
    }

    double degreesOfFreedom() {
        return Math.max(0.5, effectiveCount - 1);
    }

    Batching merged(int factor) {
        return coarser.computeIfAbsent(factor, unseen -> new Batching(merge(shares, factor), mergedLength(factor)));
    }

    /** The sums of {@code factor} consecutive values, within each chain. */
    double[] merge(double[] values, int factor) {
        double[] sums = new double[chains() * mergedLength(factor)];
        for (int to = 0, from = 0, end = 0; to < sums.length; to++) {
            end += from == end ? length : 0;
            double sum = 0;
            for (int stop = Math.min(end, from + factor); from < stop; from++) {
                sum += values[from];
            }
            sums[to] = sum;
        }
        return sums;
    }

    Batching inStep() {
        if (inStep == null) {
            inStep = new Batching(addChains(shares), length);
        }
        return inStep;
    }

    /** For each time, the sum of all chains' values. */
    double[] addChains(double[] values) {
        double[] sums = new double[length];
        for (int start = 0; start < values.length; start += length) {
            for (int b = 0; b < length; b++) {
                sums[b] += values[start + b];
            }
        }
        return sums;
    }

    private int mergedLength(int factor) {
        return (length + factor - 1) / factor;
    }
}
