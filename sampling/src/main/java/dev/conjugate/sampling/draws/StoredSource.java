package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws that already exist as bare values, in arrays or files; it packs them into blocks. */
public abstract class StoredSource implements DrawSource {
    /** Takes draws one at a time. Chains may be interleaved. */
    @FunctionalInterface
    protected interface Sink {
        void accept(int chain, double[] values, double logWeight);
    }

    // Interleaved chains wait in buffers, which together hold about this many values.
    private static final int BUFFERED_VALUES = 1 << 22;

    private final Draws.Kind kind;
    private final boolean isWeighted;
    private final int parameters;
    private @Nullable Survey survey;

    /** @param isWeighted whether the log weights that {@link #read} gives are to be used */
    protected StoredSource(Draws.Kind kind, boolean isWeighted, int parameters) {
        this.kind = kind;
        this.isWeighted = isWeighted;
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
    public boolean isWeighted() {
        return isWeighted;
    }

    @Override
    public long[] chainLengths() {
        return survey().lengths();
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        Survey known = survey();
        long[] left = known.lengths();
        double[] shifts = known.logWeightShifts(kind == Draws.Kind.RUNS);
        Block block = Block.ofValues(parameters, isWeighted ? OptionalDouble.of(shifts[0]) : OptionalDouble.empty());
        int waiting = known.isInterleaved() ? left.length : 1;
        int capacity = Math.max(1, Math.min(Points.CAPACITY, BUFFERED_VALUES / waiting / (parameters + 1)));
        // A buffer holds a column for each parameter, and then the log weights.
        double[][] buffers = new double[waiting][capacity * (parameters + 1)];
        int[] sizes = new int[waiting];
        read((label, values, logWeight) -> {
            int chain = kind.hasChains() ? label : 0;
            int slot = chain % waiting;
            double[] buffer = buffers[slot];
            int size = ++sizes[slot];
            for (int p = 0; p < parameters; p++) {
                buffer[p * capacity + size - 1] = values[p];
            }
            buffer[parameters * capacity + size - 1] = logWeight - shifts[chain];
            if (--left[chain] == 0 || size == capacity) {
                block.setChain(chain);
                block.points().resize(size);
                for (int p = 0; p < parameters; p++) {
                    System.arraycopy(buffer, p * capacity, block.points().value(p), 0, size);
                }
                System.arraycopy(buffer, parameters * capacity, block.relativeLogWeights(), 0, isWeighted ? size : 0);
                block.computeWeights();
                consumer.accept(block);
                sizes[slot] = 0;
            }
        });
        if (Arrays.stream(left).anyMatch(count -> count != 0)) {
            throw new IllegalArgumentException("the draws changed while they were being read");
        }
    }

    private Survey survey() {
        if (survey == null) {
            var first = new Survey();
            read((label, values, logWeight) -> first.add(kind.hasChains() ? label : 0, isWeighted ? logWeight : 0));
            survey = first.checked();
        }
        return survey;
    }
}
