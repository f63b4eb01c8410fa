package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;

/** Counts binned draws. */
interface DrawTally {
    void add(Block block, int[][] cells);

    void merge(DrawTally later);

    Observed measure(Draws draws);
}
