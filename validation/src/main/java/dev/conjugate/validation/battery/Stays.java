package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the stretches in which a chain stays put. */
final class Stays {
    private static final class Last {
        final double[] values;
        final int[] cells;
        double weight;

        Last(int parameters, int pivots) {
            values = new double[parameters];
            cells = new int[pivots];
            Arrays.fill(values, Double.NaN);
        }
    }

    private final int parameters;
    private final long[] left;
    private final @Nullable Last[] lasts;
    private double heaviest;

    Stays(Draws draws) {
        parameters = draws.parameters();
        left = draws.chainLengths();
        lasts = new Last[left.length];
    }

    /** The most weight that any chain put on one point in a row. */
    double heaviest() {
        return heaviest;
    }

    /** A rounded draw gets a random cell within its rounding. This gives its repeats the same, or a stuck chain would seem to move. */
    void follow(Block block, int[][] cells) {
        Last last = Objects.requireNonNullElseGet(lasts[block.chain()], () -> new Last(parameters, cells.length));
        int n = block.size();
        for (int i = 0; i < n; i++) {
            boolean stays = true;
            for (int p = 0; p < parameters && stays; p++) {
                double[] column = block.points().value(p);
                stays = column[i] == (i == 0 ? last.values[p] : column[i - 1]);
            }
            last.weight = (stays ? last.weight : 0) + (block.isWeighted() ? block.weights()[i] : 1);
            heaviest = Math.max(heaviest, last.weight);
            for (int k = 0; k < cells.length && stays; k++) {
                cells[k][i] = i == 0 ? last.cells[k] : cells[k][i - 1];
            }
        }
        Arrays.setAll(last.values, p -> block.points().value(p)[n - 1]);
        Arrays.setAll(last.cells, k -> cells[k][n - 1]);
        left[block.chain()] -= n;
        lasts[block.chain()] = left[block.chain()] > 0 ? last : null;
    }
}
