package dev.conjugate.cli.report.plot;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** What the figures of some draws show, gathered in one pass and in constant memory. */
public final class DrawTally implements Accumulator<DrawTally> {
    record Tracked(Quantity exact, Bins bins, RunningError error, Traces traces) {}

    final Optional<Weights> weights;
    private final Map<Integer, Tracked> tracked;

    private DrawTally(Map<Integer, Tracked> tracked, boolean isWeighted) {
        this.tracked = tracked;
        weights = isWeighted ? Optional.of(new Weights()) : Optional.empty();
    }

    /**
     * Empty tallies, whose histograms span the exact laws.
     *
     * @param parameters the exact laws of those to plot, by column
     * @param areWrong whether the histograms are to reach towards the draws too, which must then have been made
     */
    public static Supplier<DrawTally> of(Draws draws, Map<Integer, Quantity> parameters, boolean areWrong) {
        int bins = (int) Math.max(12, Math.min(48, 2 * Math.cbrt((double) draws.count())));
        Map<Integer, Tracked> tracked = new LinkedHashMap<>();
        parameters.forEach((column, exact) -> {
            Scale scale = Scale.of(exact);
            if (areWrong && !scale.isLog() && !exact.hasHeavyTails()) {
                double mean = draws.mean(column).value();
                double reach = 3 * draws.standardDeviation(column);
                scale = scale.towards(Math.max(exact.lower(), mean - reach), Math.min(exact.upper(), mean + reach), 2);
            }
            tracked.put(
                    column,
                    new Tracked(exact, new Bins(scale, bins), RunningError.of(exact), new Traces(exact, draws)));
        });
        return new DrawTally(tracked, draws.isWeighted())::fork;
    }

    Tracked of(int column) {
        return Objects.requireNonNull(tracked.get(column));
    }

    @Override
    public void add(Block block) {
        double[] byDraw = block.isWeighted() ? block.weights() : BlockMath.ONES;
        tracked.forEach((column, parameter) -> {
            double[] values = block.points().value(column);
            parameter.bins.add(values, byDraw, block.size());
            parameter.error.add(values, byDraw, block.size());
            parameter.traces.add(block.chain(), values, block.size());
        });
        weights.ifPresent(all -> all.add(block));
    }

    /** Chains are never split among threads, so forks share their traces. */
    @Override
    public DrawTally fork() {
        Map<Integer, Tracked> empty = new LinkedHashMap<>();
        tracked.forEach((column, own) ->
                empty.put(column, new Tracked(own.exact, own.bins.fork(), own.error.fork(), own.traces)));
        return new DrawTally(empty, weights.isPresent());
    }

    @Override
    public void merge(DrawTally later) {
        tracked.forEach((column, own) -> {
            own.bins.merge(later.of(column).bins);
            own.error.merge(later.of(column).error);
        });
        weights.ifPresent(own -> own.merge(later.weights.orElseThrow()));
    }
}
