package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import java.util.List;
import java.util.Optional;

/** The figures of one set of draws. */
public record DrawPlots(String source, Draws draws, Judgement judgement, DrawTally tally) {
    /**
     * The histogram, the difference of the cdfs and the running error of one parameter.
     *
     * @param curves how many such differences there are, plotted or not, for which the band must hold at once
     */
    public List<Figure> agreement(int column, CdfGap gap, int curves) {
        DrawTally.Tracked parameter = tally.of(column);
        double effective = effectiveDraws();
        String count = Digits.count(draws.count(), draws.isWeighted() ? "weighted draw" : "draw") + ".";
        double effectiveForCdf = Math.min(effective, parameter.bins().effectiveDrawsOfCdf());
        return List.of(
                parameter.bins().figure(source + ": histogram", parameter.exact(), count),
                gap.figure(source + ": difference of the cdfs", effectiveForCdf, curves),
                parameter.error().figure(source + ": error against draws", effective));
    }

    /** Empty unless the draws are chains or walkers. */
    public Optional<Figure> traces(int column, List<String> chainNames) {
        Traces traces = tally.of(column).traces();
        return Traces.applyTo(draws) ? Optional.of(traces.figure(chainNames)) : Optional.empty();
    }

    /** Empty unless the draws are weighted. */
    public Optional<Figure> weights() {
        return tally.weights.map(weights -> weights.figure(draws));
    }

    // Only the battery measures autocorrelation, and it may have stopped before that.
    private double effectiveDraws() {
        return judgement.effectiveDraws() > 0 || draws.kind().hasChains()
                ? judgement.effectiveDraws()
                : draws.effectiveDraws();
    }
}
