package dev.conjugate.sampling.draws;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a first reading of stored draws finds: the length of each chain, and the scale of its weights. */
final class Survey {
    private static final class Chain {
        long length;
        double largestLogWeight = Double.NEGATIVE_INFINITY;
        /** In units of the largest weight. */
        double totalWeight;
    }

    private final List<Chain> chains = new ArrayList<>();
    private int previous = -1;
    private long stretches;

    void add(int index, double logWeight) {
        while (chains.size() <= index) {
            chains.add(new Chain());
        }
        Chain chain = chains.get(index);
        chain.length++;
        if (!(logWeight < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("the log weight of draw " + chain.length + " is " + logWeight);
        }
        if (logWeight > chain.largestLogWeight) {
            chain.totalWeight = chain.totalWeight * Math.exp(chain.largestLogWeight - logWeight) + 1;
            chain.largestLogWeight = logWeight;
        } else if (logWeight > Double.NEGATIVE_INFINITY) {
            chain.totalWeight += logWeight == chain.largestLogWeight ? 1 : Math.exp(logWeight - chain.largestLogWeight);
        }
        stretches += index == previous ? 0 : 1;
        previous = index;
    }

    Survey checked() {
        if (chains.stream().allMatch(chain -> chain.totalWeight == 0)) {
            throw new IllegalArgumentException(chains.isEmpty() ? "there are no draws" : "every weight is zero");
        }
        return this;
    }

    long[] lengths() {
        return chains.stream().mapToLong(chain -> chain.length).toArray();
    }

    /** Whether some chain resumes after draws of another. */
    boolean isInterleaved() {
        return stretches > chains.size() || chains.stream().anyMatch(chain -> chain.length == 0);
    }

    /**
     * What to take from each chain's log weights, so that the largest weight is 1.
     *
     * @param evenly whether all chains are also to have the same total weight
     */
    double[] logWeightShifts(boolean evenly) {
        double[] totals = chains.stream()
                .mapToDouble(chain ->
                        evenly && chain.totalWeight > 0 ? chain.largestLogWeight + Math.log(chain.totalWeight) : 0)
                .toArray();
        double largest = IntStream.range(0, totals.length)
                .mapToDouble(c -> chains.get(c).largestLogWeight - totals[c])
                .max()
                .orElseThrow();
        return Arrays.stream(totals).map(total -> total + largest).toArray();
    }
}
