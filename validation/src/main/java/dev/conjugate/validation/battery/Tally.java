package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;

/** Counts binned draws. */
interface Tally {
    void add(Block block, int[][] cells);

    void merge(Tally later);

    Observed measure(Draws draws);
}
