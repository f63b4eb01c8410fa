package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Binner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Looks for draws that return to exactly an earlier value of their chain. A Markov chain only ever repeats its last draw.
 * Resampled particles recur anywhere, and cannot be judged as a chain or as independent draws.
 *
 * <p>It keeps a sample of the draws. Their values choose it, so if a draw is in the sample, so are all its copies.
 */
final class Recurrence {
    private static final int SAMPLE = 2048;
    private static final int MOST_KEPT = 16 * SAMPLE;
    private static final int FEWEST_COPIES = 10;
    private static final double LEAST_SHARE = 0.02;
    private static final long MIX = 0x9e3779b97f4a7c15L;

    private record Point(long hash, int chain) {}

    /** @param chance the probability that another draw rounds to the same values */
    private record Sighting(Point point, long position, double chance) {}

    private final Draws draws;
    private final long threshold;
    private final long[] positions;
    private final List<Sighting> sightings = new ArrayList<>();

    Recurrence(Draws draws) {
        this.draws = draws;
        threshold = (long) (Long.MAX_VALUE * Math.min(1, SAMPLE / (double) draws.count()));
        positions = new long[draws.chainLengths().length];
    }

    void add(Block block, Binner binner) {
        double[] first = block.points().value(0);
        for (int i = 0, n = block.size(); i < n; i++) {
            if ((Double.doubleToRawLongBits(first[i]) * MIX) >>> 1 <= threshold
                    && sightings.size() < MOST_KEPT
                    && Binner.hasWeight(block, i)) {
                long hash = 0;
                for (int p = 0; p < draws.parameters(); p++) {
                    hash = Long.rotateLeft(
                                    hash
                                            + Double.doubleToRawLongBits(
                                                    block.points().value(p)[i]),
                                    29)
                            * MIX;
                }
                sightings.add(new Sighting(
                        new Point(hash, block.chain()), positions[block.chain()] + i, binner.roundingMass(i)));
            }
        }
        positions[block.chain()] += block.size();
    }

    void merge(Recurrence later) {
        sightings.addAll(later.sightings);
    }

    /**
     * The share of the draws that are copies, if it is more than rounding explains.
     *
     * @param anyDistance whether to count a copy that follows closely. After a swap in tempering, say, that is only autocorrelation
     */
    OptionalDouble share(boolean anyDistance) {
        boolean isChain = draws.kind() == Draws.Kind.CHAINS;
        Map<Point, Long> lastSeen = new HashMap<>();

        double byChance = 0;
        int moves = 0;
        int copies = 0;

        for (Sighting sighting : sightings) {
            Long before = lastSeen.put(sighting.point, sighting.position);
            long lag = before == null ? 0 : sighting.position - before;
            long length = isChain ? positions[sighting.point.chain] : draws.count();
            if (!(isChain && lag == 1)) {
                moves++;
                byChance += Math.min(1, sighting.chance * (double) length);
                copies += before != null && (anyDistance || !isChain || lag > length / 64) ? 1 : 0;
            }
        }
        return copies > FEWEST_COPIES + LEAST_SHARE * moves + 2 * byChance
                ? OptionalDouble.of(copies / (double) moves)
                : OptionalDouble.empty();
    }
}
