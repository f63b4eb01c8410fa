package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Binner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Looks for draws that return to exactly an earlier value of their chain. A Markov chain only ever repeats its last draw.
 * Resampled particles recur anywhere, and the walkers of a flattened ensemble recur a fixed number of rows apart. Neither
 * can be judged as a chain or as independent draws.
 *
 * <p>It keeps a sample of the draws. Their values choose it, so if a draw is in the sample, so are all its copies.
 */
final class Recurrence {
    private static final int SAMPLE = 2048;
    private static final int MOST_KEPT = 16 * SAMPLE;
    private static final int FEWEST_COPIES = 10;
    private static final double LEAST_SHARE = 0.02;
    private static final long MIX = 0x9e3779b97f4a7c15L;

    /**
     * Draws that recur.
     *
     * @param share of the draws that are copies
     * @param walkers the number of rows from a draw to its copy, if that is nearly always the same
     */
    record Pattern(double share, OptionalLong walkers) {}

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

    Optional<Pattern> pattern() {
        boolean isChain = draws.kind() == Draws.Kind.CHAINS;
        Map<Point, Long> lastSeen = new HashMap<>();
        Map<Long, Integer> lags = new HashMap<>();
        double byChance = 0;
        int moves = 0;
        int copies = 0;
        int farCopies = 0;
        for (Sighting sighting : sightings) {
            Long before = lastSeen.put(sighting.point, sighting.position);
            long lag = before == null ? 0 : sighting.position - before;
            long length = isChain ? positions[sighting.point.chain] : draws.count();
            if (!(isChain && lag == 1)) {
                moves++;
                byChance += Math.min(1, sighting.chance * (double) length);
                if (before != null) {
                    copies++;
                    // A copy that follows closely, as after a swap in tempering, is ordinary autocorrelation.
                    farCopies += !isChain || lag > length / 64 ? 1 : 0;
                    lags.merge(lag, 1, Integer::sum);
                }
            }
        }
        int all = copies;
        OptionalLong walkers = lags.entrySet().stream()
                .filter(lag -> isChain && lag.getKey() >= 4 && lag.getValue() > 0.8 * all)
                .mapToLong(Map.Entry::getKey)
                .findFirst();
        int telling = walkers.isPresent() ? copies : farCopies;
        return telling > FEWEST_COPIES + LEAST_SHARE * moves + 2 * byChance
                ? Optional.of(new Pattern(copies / (double) moves, walkers))
                : Optional.empty();
    }
}
