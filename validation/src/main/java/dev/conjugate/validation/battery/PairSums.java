package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The {@link Products} of all pairs in one group of pivots. Draws are gathered first, because a pass over the sums is costly. */
final class PairSums {
    private static final int MANY_PIVOTS = 64;
    // The scores of many pivots for this many draws stay in the cache.
    private static final int TILE = 64;

    /** The pivots, in rising order. The location of member m is score 2m, and its scale is score 2m + 1. */
    final int[] members;

    private final boolean areMany;
    private final int capacity;
    // By score and draw, or the other way round for many pivots. Each is multiplied by the root of the draw's weight.
    private final double[][] scores;
    private final double[][] sums;
    private final double[] roots = BlockMath.ONES.clone();
    private int size;

    PairSums(int[] members) {
        this.members = members;
        areMany = members.length >= MANY_PIVOTS;
        capacity = areMany ? TILE : Points.CAPACITY;
        scores = areMany ? new double[capacity][2 * members.length] : new double[2 * members.length][capacity];
        sums = new double[2 * members.length][];
        Arrays.setAll(sums, row -> new double[row / 2 * 2]);
    }

    void add(Block block, int[][] cells) {
        int n = block.size();
        for (int i = 0; i < n && block.isWeighted(); i++) {
            roots[i] = Math.sqrt(block.weights()[i]);
        }
        for (int first = 0; first < n; ) {
            int count = Math.min(n - first, capacity - size);
            for (int score = 0; score < sums.length; score++) {
                gather(score, cells[members[score / 2]], first, count);
            }
            first += count;
            size += count;
            if (size == capacity) {
                flush();
            }
        }
    }

    void merge(PairSums later) {
        double[][] others = later.sums();
        for (int row = 0; row < sums.length; row++) {
            BlockMath.addMultiple(1, others[row], sums[row], sums[row].length);
        }
    }

    /** By score, and then by each score of the earlier members. */
    double[][] sums() {
        if (size > 0) {
            flush();
        }
        return sums;
    }

    private void gather(int score, int[] cells, int first, int count) {
        double[] table = Score.polynomial(1 + score % 2);
        if (areMany) {
            for (int i = 0; i < count; i++) {
                scores[size + i][score] = table[cells[first + i]] * roots[first + i];
            }
        } else {
            double[] out = scores[score];
            for (int i = 0; i < count; i++) {
                out[size + i] = table[cells[first + i]] * roots[first + i];
            }
        }
    }

    private void flush() {
        if (areMany) {
            for (int i = size; i % 4 != 0; i++) {
                Arrays.fill(scores[i], 0);
            }
            IntStream.range(0, sums.length).parallel().forEach(this::addRow);
        } else {
            for (int later = 1; later < members.length; later++) {
                for (int earlier = 0; earlier < later; earlier++) {
                    addPair(2 * later, 2 * earlier);
                }
            }
        }
        size = 0;
    }

    private void addRow(int row) {
        for (int i = 0; i < size; i += 4) {
            addFour(row, scores[i], scores[i + 1], scores[i + 2], scores[i + 3]);
        }
    }

    /** The loop runs along the pivots and carries no sum, so the compiler vectorises it. */
    private void addFour(int row, double[] first, double[] second, double[] third, double[] fourth) {
        double a = first[row];
        double b = second[row];
        double c = third[row];
        double d = fourth[row];
        double[] sum = sums[row];
        for (int k = 0; k < sum.length; k++) {
            sum[k] += (a * first[k] + b * second[k]) + (c * third[k] + d * fourth[k]);
        }
    }

    private void addPair(int row, int column) {
        double[] location = scores[row];
        double[] scale = scores[row + 1];
        double[] otherLocation = scores[column];
        double[] otherScale = scores[column + 1];
        double locations = 0;
        double locationAndScale = 0;
        double scaleAndLocation = 0;
        double scales = 0;
        for (int i = 0; i < size; i++) {
            locations += location[i] * otherLocation[i];
            locationAndScale += location[i] * otherScale[i];
            scaleAndLocation += scale[i] * otherLocation[i];
            scales += scale[i] * otherScale[i];
        }
        sums[row][column] += locations;
        sums[row][column + 1] += locationAndScale;
        sums[row + 1][column] += scaleAndLocation;
        sums[row + 1][column + 1] += scales;
    }
}
