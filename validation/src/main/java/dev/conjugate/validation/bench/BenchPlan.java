package dev.conjugate.validation.bench;

import dev.conjugate.validation.battery.Battery;

/**
 * How a bench is run.
 *
 * @param firstDraws of each chain, in the first round
 * @param timeLimit in seconds, for all rounds of one problem
 * @param battery the false-alarm level of the whole run, and the resolution that a PASS needs
 */
public record BenchPlan(int chains, long firstDraws, double timeLimit, Battery battery, long seed) {
    public static final BenchPlan DEFAULT = new BenchPlan(16, 1000, 120, new Battery(0.001, 0.05), 1);

    private static final int MOST_CHAINS = 65_536;
    /** Of each chain. More would not fit an array, or an argument that is read as a 32-bit integer. */
    static final long MOST_DRAWS = 1_000_000_000;

    public BenchPlan {
        if (chains < 1 || chains > MOST_CHAINS) {
            throw new IllegalArgumentException("chains must be from 1 to " + MOST_CHAINS + ", but was " + chains);
        }
        if (firstDraws < 1 || firstDraws > MOST_DRAWS) {
            throw new IllegalArgumentException("draws must be from 1 to " + MOST_DRAWS + ", but was " + firstDraws);
        }
        if (!(timeLimit > 0 && Double.isFinite(timeLimit))) {
            throw new IllegalArgumentException("the time limit must be positive, but was " + timeLimit);
        }
    }
}
