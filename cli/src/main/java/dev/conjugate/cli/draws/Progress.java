package dev.conjugate.cli.draws;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import java.util.function.IntConsumer;

/** Tells a listener the size of each block of a pass, from any thread. */
public record Progress(IntConsumer listener) implements Accumulator<Progress> {
    @Override
    public void add(Block block) {
        listener.accept(block.size());
    }

    @Override
    public Progress fork() {
        return this;
    }

    @Override
    public void merge(Progress later) {}
}
