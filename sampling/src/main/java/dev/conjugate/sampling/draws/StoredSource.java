package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Draws that already exist as bare values, in arrays or files; it packs them into blocks. */
public abstract class StoredSource implements DrawSource {
    /** Takes draws one at a time. Chains may be interleaved. */
    @FunctionalInterface
    protected interface Sink {
        void accept(int chain, double[] values, double logWeight);
    }

    // Interleaved chains wait in small buffers, so that a thousand of them still fit in memory.
    private static final int BUFFERED_VALUES = 1 << 20;

    private final Draws.Kind kind;
    private final int parameters;
    private long[] chainLengths = {};
    private double largestLogWeight = Double.NEGATIVE_INFINITY;

    protected StoredSource(Draws.Kind kind, int parameters) {
        this.kind = kind;
        this.parameters = parameters;
    }

    /** Shows every draw to the sink, the same ones each time. */
    protected abstract void read(Sink sink);

    @Override
    public Draws.Kind kind() {
        return kind;
    }

    @Override
    public int parameters() {
        return parameters;
    }

    @Override
    public long[] chainLengths() {
        if (chainLengths.length == 0) {
            survey();
        }
        return chainLengths.clone();
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        int chains = chainLengths().length;
        boolean weighted = kind == Draws.Kind.WEIGHTED;
        Block block =
                Block.ofValues(parameters, weighted ? OptionalDouble.of(largestLogWeight) : OptionalDouble.empty());
        int capacity = Math.max(1, Math.min(Points.CAPACITY, BUFFERED_VALUES / chains / (parameters + 1)));
        double[][][] buffers = new double[chains][parameters + 1][capacity];
        int[] sizes = new int[chains];
        IntConsumer flush = chain -> {
            block.setChain(chain);
            block.points().resize(sizes[chain]);
            for (int p = 0; p < parameters; p++) {
                System.arraycopy(buffers[chain][p], 0, block.points().value(p), 0, sizes[chain]);
            }
            System.arraycopy(buffers[chain][parameters], 0, block.relativeLogWeights(), 0, weighted ? sizes[chain] : 0);
            block.computeWeights();
            consumer.accept(block);
            sizes[chain] = 0;
        };
        read((label, values, logWeight) -> {
            int chain = kind == Draws.Kind.CHAINS ? label : 0;
            for (int p = 0; p < parameters; p++) {
                buffers[chain][p][sizes[chain]] = values[p];
            }
            buffers[chain][parameters][sizes[chain]] = logWeight - largestLogWeight;
            if (++sizes[chain] == capacity) {
                flush.accept(chain);
            }
        });
        IntStream.range(0, chains).filter(chain -> sizes[chain] > 0).forEach(flush);
    }

    private void survey() {
        long[][] lengths = {{}};
        read((label, values, logWeight) -> {
            int chain = kind == Draws.Kind.CHAINS ? label : 0;
            if (chain >= lengths[0].length) {
                lengths[0] = Arrays.copyOf(lengths[0], chain + 1);
            }
            if (!(logWeight < Double.POSITIVE_INFINITY)) {
                throw new IllegalArgumentException(
                        "the log weight of draw " + (lengths[0][chain] + 1) + " is " + logWeight);
            }
            lengths[0][chain]++;
            largestLogWeight = Math.max(largestLogWeight, logWeight);
        });
        if (largestLogWeight == Double.NEGATIVE_INFINITY) {
            throw new IllegalArgumentException(lengths[0].length == 0 ? "there are no draws" : "every weight is zero");
        }
        chainLengths = lengths[0];
    }
}
