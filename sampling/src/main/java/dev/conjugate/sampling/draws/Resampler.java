package dev.conjugate.sampling.draws;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;

/** Multinomial resampling in one pass: it sorts its uniform numbers first, and shuffles the picks into random order. */
final class Resampler implements Consumer<Block> {
    private final double[] positions;
    private final int[] slots;
    private final double[][] columns;
    private double cumulativeWeight;
    private int next;

    Resampler(int parameters, int count, double totalWeight, UniformRandomProvider rng) {
        // Summing in another order may fall short of the total by rounding.
        positions = rng.doubles(count, 0, totalWeight * (1 - 1e-10)).sorted().toArray();
        slots = ArraySampler.shuffle(rng, IntStream.range(0, count).toArray());
        columns = new double[parameters][count];
    }

    @Override
    public void accept(Block block) {
        for (int i = 0; i < block.size(); i++) {
            cumulativeWeight += block.isWeighted() ? block.weights()[i] : 1;
            for (; next < positions.length && positions[next] < cumulativeWeight; next++) {
                for (int p = 0; p < columns.length; p++) {
                    columns[p][slots[next]] = block.points().value(p)[i];
                }
            }
        }
    }

    double[][] columns() {
        return columns;
    }
}
