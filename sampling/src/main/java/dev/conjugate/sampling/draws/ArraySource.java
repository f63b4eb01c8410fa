package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Draws held in arrays, indexed by chain, parameter and draw. */
final class ArraySource extends StoredSource {
    private final double[][][] chains;
    private final double[][] logWeights;

    /** @param logWeights empty unless the draws are weighted */
    ArraySource(Draws.Kind kind, double[][][] chains, double[][] logWeights) {
        super(kind, logWeights.length > 0, parameters(chains));
        this.chains = chains;
        this.logWeights = logWeights;
        for (double[][] chain : chains) {
            requireEqual("parameters in every chain", parameters(), chain.length);
            for (double[] column : chain) {
                requireEqual("draws of every parameter", chain[0].length, column.length);
            }
            if (chain[0].length == 0) {
                throw new IllegalArgumentException("there are no draws" + (chains.length > 1 ? " in one chain" : ""));
            }
        }
        if (isWeighted()) {
            requireEqual("arrays of log weights as of chains", chains.length, logWeights.length);
            IntStream.range(0, chains.length)
                    .forEach(c -> requireEqual("log weights as of draws", chains[c][0].length, logWeights[c].length));
        }
    }

    @Override
    protected void read(Sink sink) {
        double[] values = new double[parameters()];
        for (int chain = 0; chain < chains.length; chain++) {
            double[][] columns = chains[chain];
            for (int i = 0; i < columns[0].length; i++) {
                for (int p = 0; p < values.length; p++) {
                    values[p] = columns[p][i];
                }
                sink.accept(chain, values, logWeights.length == 0 ? 0 : logWeights[chain][i]);
            }
        }
    }

    @Override
    public long[] chainLengths() {
        return isWeighted()
                ? super.chainLengths()
                : Arrays.stream(chains).mapToLong(chain -> chain[0].length).toArray();
    }

    // Unweighted columns can be copied a block at a time.
    @Override
    public void forEach(Consumer<Block> consumer) {
        if (isWeighted()) {
            super.forEach(consumer);
            return;
        }
        Block block = Block.ofValues(parameters(), OptionalDouble.empty());
        for (int chain = 0; chain < chains.length; chain++) {
            block.setChain(chain);
            for (int from = 0; from < chains[chain][0].length; from += block.size()) {
                block.points().resize(Math.min(Points.CAPACITY, chains[chain][0].length - from));
                for (int p = 0; p < parameters(); p++) {
                    System.arraycopy(chains[chain][p], from, block.points().value(p), 0, block.size());
                }
                consumer.accept(block);
            }
        }
    }

    private static int parameters(double[][][] chains) {
        if (chains.length == 0 || chains[0].length == 0) {
            throw new IllegalArgumentException("there are no draws");
        }
        return chains[0].length;
    }

    private static void requireEqual(String what, int expected, int actual) {
        if (expected != actual) {
            throw new IllegalArgumentException(
                    "there must be the same number of " + what + " (" + expected + "), but there were " + actual);
        }
    }
}
