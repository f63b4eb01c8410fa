package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The means of some features over draws that depend on each other. It keeps their sums over batches, and must see each chain in order. */
final class Series {
    private static final int MOST_BATCHES = 4096;
    private static final int MOST_SUMS = 1 << 22;
    static final int COARSE_BATCHES = 128;
    private static final int FEW_BATCHES = 4;

    // Further chains share the batches of these. Sums of independent chains are independent too, so the errors still
    // hold.
    private static final int MOST_CHAINS = 1024;
    private static final int MOST_WALKERS = 16;

    /** The effective draws within each chain that show it to have settled. */
    private static final long SETTLED = 20;
    /** Of a feature's variance. Chains that differ by less may only have a faint, slow component. */
    private static final double LEAST_SHARE_APART = 0.1;

    private final Draws.Kind kind;
    private final int pivots;
    private final List<? extends Feature> features;
    private final int chains;
    private final int length;
    private final long drawsPerBatch;
    private final long count;
    private final long[] positions;
    private final double[] weights;
    // By feature and batch.
    private final double[][] sums;
    private final double[] squares;
    private final int[] batchOf = new int[Points.CAPACITY];
    private final double[] values = new double[Points.CAPACITY];
    private double total;

    Series(Draws draws, int pivots, List<? extends Feature> features) {
        kind = draws.kind();
        this.pivots = pivots;
        this.features = features;
        long[] lengths = draws.chainLengths();
        count = draws.count();
        chains = Math.min(lengths.length, kind == Draws.Kind.ENSEMBLE ? MOST_WALKERS : MOST_CHAINS);
        int budget = Math.min(MOST_BATCHES, Math.max(MOST_CHAINS, MOST_SUMS / features.size()));
        int wanted = kind == Draws.Kind.RUNS ? 1 : budget / chains;
        long longest = Arrays.stream(lengths).max().orElseThrow();
        drawsPerBatch = (longest + wanted - 1) / wanted;
        length = (int) ((longest + drawsPerBatch - 1) / drawsPerBatch);
        positions = new long[lengths.length];
        weights = new double[chains * length];
        sums = new double[features.size()][weights.length];
        squares = new double[features.size()];
    }

    void add(Block block, int[][] cells) {
        int n = block.size();
        double[] w = block.isWeighted() ? block.weights() : BlockMath.ONES;
        total += block.weightSum();
        long position = positions[block.chain()];
        positions[block.chain()] += n;
        int batch = block.chain() % chains * length + (int) (position / drawsPerBatch);
        long filled = position % drawsPerBatch;
        for (int i = 0; i < n; i++) {
            batchOf[i] = batch;
            weights[batch] += w[i];
            if (++filled == drawsPerBatch) {
                filled = 0;
                batch++;
            }
        }
        for (int f = 0; f < sums.length; f++) {
            features.get(f).fill(cells, n, values);
            squares[f] += addValues(w, n, sums[f]);
        }
    }

    /** Returns the weighted sum of their squares. */
    private double addValues(double[] w, int count, double[] batchSums) {
        double square = 0;
        for (int i = 0; i < count; i++) {
            double weighted = w[i] * values[i];
            batchSums[batchOf[i]] += weighted;
            square += weighted * values[i];
        }
        return square;
    }

    private static double sum(double[] terms) {
        double sum = 0;
        for (double term : terms) {
            sum += term;
        }
        return sum;
    }

    /** @param asRuns whether only whole chains may be taken for independent, whatever the kind of the draws */
    List<Average> averages(boolean asRuns) {
        Batching batching = batching();
        List<Average> averages = new ArrayList<>();
        double[] residuals = new double[weights.length];
        for (int f = 0; f < sums.length; f++) {
            double mean = sum(sums[f]) / total;
            double spread = squares[f] / total - mean * mean;
            Average average = average(mean, spread > 1e-10 ? spread : 0, batches(f, mean, batching, residuals), asRuns);
            // Antithetic draws can make a mean exact, and then mere rounding would seem significant.
            averages.add(average.map(variance -> variance.atLeast(average.spread() / (2.0 * (double) count))));
        }
        return averages;
    }

    /** Whether the chains disagree about a feature, although each has long settled around its own mean. */
    boolean areStuckApart(int feature, Average found) {
        Batches batches = batches(feature, found.mean(), batching(), new double[weights.length]);
        Batches whole = batches.wholeChains();
        double between = whole.spreadBetween();
        if (found.spread() == 0 || !(between > LEAST_SHARE_APART * found.spread())) {
            return false;
        }
        double within = found.spread() - between;
        double error = batches.withinChains().withAutocorrelation().value();
        boolean haveSettled = within < 1e-10 ? count >= SETTLED * chains : within > SETTLED * chains * error;
        return haveSettled && whole.ifIndependent().value() > SETTLED * error;
    }

    private Batching batching() {
        double[] shares = new double[weights.length];
        BlockMath.affine(0, 1 / total, weights, shares, shares.length);
        return new Batching(shares, length);
    }

    private Batches batches(int feature, double mean, Batching batching, double[] residuals) {
        BlockMath.affine(0, 1 / total, sums[feature], residuals, residuals.length);
        BlockMath.addMultiple(-mean, batching.shares, residuals, residuals.length);
        return new Batches(residuals, batching);
    }

    private Average average(double mean, double spread, Batches batches, boolean asRuns) {
        if (kind == Draws.Kind.NESTED) {
            return Average.of(mean, spread, batches.ofNestedRun(drawsPerBatch, pivots));
        }
        Variance across = batches.wholeChains().ifIndependent();
        if (asRuns || kind == Draws.Kind.RUNS) {
            return Average.of(mean, spread, across);
        }
        if (kind == Draws.Kind.ENSEMBLE) {
            // The walkers' mean is one chain. If it is short, the scatter among the walkers still bounds its error from
            // below.
            Batches together = batches.inStep();

            Variance overTime = together.withAutocorrelation();
            Variance fine = overTime.atLeast(chains > 1 ? across.value() : 0);
            Variance likeliest = chains > 1 && across.exceeds(overTime, Variance.PROBABLY) ? across : overTime;
            return new Average(mean, spread, fine, coarse(together, fine), Optional.empty(), 1, likeliest);
        }
        Variance fine = batches.withAutocorrelation();
        Variance coarse = coarse(batches, fine);
        return new Average(
                mean,
                spread,
                fine,
                coarse,
                chains > 1 ? Optional.of(across) : Optional.empty(),
                rHat(batches, spread, fine),
                fine);
    }

    /** Long batches are taken for independent, unless a few far longer ones hint at more than either estimate shows. */
    private static Variance coarse(Batches batches, Variance fine) {
        Batches longer = batches.about(COARSE_BATCHES);
        Variance plain = longer.ifIndependent();
        Variance slow = longer.about(FEW_BATCHES).ifIndependent();
        return slow.exceeds(plain.value() > fine.value() ? plain : fine, Variance.PROBABLY) ? slow : plain;
    }

    private double rHat(Batches batches, double spread, Variance expected) {
        Batches halves = batches.merged((length + 1) / 2);
        Variance scatter = halves.ifIndependent();
        if (!scatter.exceeds(expected, Variance.CLEARLY)) {
            return 1;
        }
        double number = halves.residuals().length;
        double between = scatter.value() * number;
        return Math.sqrt(1 - number / (double) count + between / Math.max(0, spread - between * (number - 1) / number));
    }
}
