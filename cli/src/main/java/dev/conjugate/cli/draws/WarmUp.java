package dev.conjugate.cli.draws;

import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.validation.row.InputException;
import java.util.Arrays;

/** Leaves out the first draws of each chain in one reading. */
final class WarmUp implements DrawConsumer {
    private final long length;
    private final DrawConsumer kept;
    private long[] seen = new long[0];

    WarmUp(long length, DrawConsumer kept) {
        this.length = length;
        this.kept = kept;
    }

    @Override
    public void accept(int chain, double[] values, double logWeight) {
        if (chain >= seen.length) {
            seen = Arrays.copyOf(seen, 2 * chain + 1);
        }
        if (++seen[chain] > length) {
            kept.accept(chain, values, logWeight);
        }
    }

    /** The account of what is left of a reading, which must be something of each chain. */
    DrawsRead leaves(DrawsRead all) {
        long shortest = Arrays.stream(seen).filter(count -> count > 0).min().orElse(0);
        if (length > 0 && shortest <= length) {
            throw new InputException("--discard " + length + " leaves nothing of a chain of " + shortest + " draws");
        }
        long discarded = length * all.chains().size();
        return new DrawsRead(
                all.draws() - discarded, all.chains(), all.rowsPassedOver() + discarded, all.assumptions());
    }
}
