package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The figures of one set of draws, gathered in a single pass and in constant memory. */
public final class DrawPlots {
    private record Tracked(int column, Quantity exact, Bins bins, RunningError error, Traces traces) {
        void add(Block block) {
            double[] values = block.points().value(column);
            for (int i = 0; i < block.size(); i++) {
                double weight = block.isWeighted() ? block.weights()[i] : 1;
                bins.add(values[i], weight);
                error.add(values[i], weight);
                traces.add(block.chain(), values[i]);
            }
        }
    }

    private final String source;
    private final Draws draws;
    private final Judgement judgement;
    private final Map<Integer, Tracked> tracked = new LinkedHashMap<>();
    private final Optional<Weights> weights;

    /**
     * Replays the draws.
     *
     * @param parameters the exact laws of those to plot, by column
     */
    public DrawPlots(String source, Draws draws, Judgement judgement, Map<Integer, Quantity> parameters) {
        this.source = source;
        this.draws = draws;
        this.judgement = judgement;
        parameters.forEach((column, exact) -> tracked.put(column, track(column, exact)));
        weights = draws.isWeighted() ? Optional.of(new Weights(draws)) : Optional.empty();
        draws.forEach(block -> {
            tracked.values().forEach(parameter -> parameter.add(block));
            weights.ifPresent(
                    all -> Arrays.stream(block.weights(), 0, block.size()).forEach(all::add));
        });
    }

    /**
     * The histogram, the difference of the cdfs and the running error of one parameter.
     *
     * @param curves how many such differences there are, plotted or not, for which the band must hold at once
     */
    public List<Figure> agreement(int column, CdfGap gap, int curves) {
        Tracked parameter = Objects.requireNonNull(tracked.get(column));
        double effective = effectiveDraws();
        String count = Digits.count(draws.count(), weights.isPresent() ? "weighted draw" : "draw") + ".";
        double effectiveForCdf = Math.min(effective, parameter.bins.effectiveDrawsOfCdf());
        return List.of(
                parameter.bins.figure(source + ": histogram", parameter.exact, count),
                gap.figure(source + ": difference of the cdfs", effectiveForCdf, curves),
                parameter.error.figure(source + ": error against draws", effective));
    }

    /** Empty unless the draws are chains or walkers. */
    public Optional<Figure> traces(int column, List<String> chainNames) {
        Traces traces = Objects.requireNonNull(tracked.get(column)).traces;
        return Traces.applyTo(draws) ? Optional.of(traces.figure(chainNames)) : Optional.empty();
    }

    /** Empty unless the draws are weighted. */
    public Optional<Figure> weights() {
        return weights.map(Weights::figure);
    }

    // Only the battery measures autocorrelation, and it may have stopped before that.
    private double effectiveDraws() {
        return judgement.effectiveDraws() > 0 || draws.kind().hasChains()
                ? judgement.effectiveDraws()
                : draws.effectiveDraws();
    }

    private Tracked track(int column, Quantity exact) {
        Scale scale = Scale.of(exact);
        if (judgement.verdict() == Verdict.FAIL && !scale.isLog() && !exact.hasHeavyTails()) {
            double mean = draws.mean(column).value();
            double reach = 3 * draws.standardDeviation(column);
            scale = scale.towards(Math.max(exact.lower(), mean - reach), Math.min(exact.upper(), mean + reach), 2);
        }
        int bins = (int) Math.max(12, Math.min(48, 2 * Math.cbrt((double) draws.count())));
        var error = new RunningError(exact, draws.count());
        return new Tracked(column, exact, new Bins(scale, bins), error, new Traces(exact, draws));
    }
}
