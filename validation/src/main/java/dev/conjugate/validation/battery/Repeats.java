package dev.conjugate.validation.battery;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Looks for stretches of draws that occur twice, as when two threads or chains share a random stream. No test of a
 * distribution sees that. It fingerprints the run of distinct values after each anchor, and the values themselves choose
 * the anchors, so a repeat is found wherever it starts.
 */
final class Repeats {
    private static final int WINDOW = 16;
    private static final int FINGERPRINTS = 1 << 16;
    private static final long MIX = 0x9e3779b97f4a7c15L;

    private final int anchorShift;
    private final LongStream.Builder fingerprints = LongStream.builder();
    private final double[] window = new double[WINDOW];

    Repeats(long draws) {
        int rarity = Math.max(6, Long.SIZE - Long.numberOfLeadingZeros(draws / FINGERPRINTS));
        anchorShift = Long.SIZE - rarity;
    }

    void add(double[] values, int count) {
        for (int i = 0; i < count; i++) {
            if ((Double.doubleToRawLongBits(values[i]) * MIX) >>> anchorShift == 1
                    && (i == 0 || values[i] != values[i - 1])) {
                fingerprint(values, i, count);
            }
        }
    }

    void merge(Repeats later) {
        later.fingerprints.build().forEach(fingerprints);
    }

    /** The share of the stretches that are copies of others. Call it once, at the end. */
    double share() {
        long[] all = fingerprints.build().sorted().toArray();
        return (double) IntStream.range(1, all.length)
                        .filter(i -> all[i] == all[i - 1])
                        .count()
                / Math.max(1, all.length);
    }

    // Sixteen different values in the same order do not recur by chance, even among coarsely rounded ones.
    private void fingerprint(double[] values, int from, int count) {
        int size = 0;
        long hash = 0;
        for (int i = from; i < count && size < WINDOW; i++) {
            if (size > 0 && values[i] == window[size - 1]) {
                continue;
            }
            for (int j = 0; j < size; j++) {
                if (window[j] == values[i]) {
                    return;
                }
            }
            window[size++] = values[i];
            hash = Long.rotateLeft(hash + Double.doubleToRawLongBits(values[i]), 29) * MIX;
        }
        if (size == WINDOW) {
            fingerprints.add(hash);
        }
    }
}
