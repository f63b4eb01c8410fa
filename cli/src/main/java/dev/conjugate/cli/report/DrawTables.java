package dev.conjugate.cli.report;

import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.report.page.Cell;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.plot.Digits;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.battery.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** The figures of draws beside the exact ones. */
final class DrawTables {
    private static final int MOST_PARAMETERS = 30;
    private static final String NONE = "–";

    private DrawTables() {}

    static Part.Table verdicts(List<Run> runs) {
        return new Part.Table(
                List.of("", "Verdict", "Draws", "Effective draws", "Resolution", "p-value"),
                runs.stream()
                        .map(run -> {
                            Judgement judgement = run.judgement();
                            return List.of(
                                    Cell.of(run.name()),
                                    Cell.marked(
                                            judgement.verdict(),
                                            judgement.verdict().name()),
                                    Cell.of(run.sample()
                                            .map(sample -> Digits.whole(
                                                    (double) sample.draws().count()))
                                            .orElse(NONE)),
                                    Cell.of(
                                            judgement.effectiveDraws() > 0
                                                    ? Digits.whole(judgement.effectiveDraws())
                                                    : NONE),
                                    Cell.of(resolution(judgement)),
                                    Cell.of(
                                            Double.isNaN(judgement.pValue())
                                                    ? NONE
                                                    : Figures.rough(judgement.pValue())));
                        })
                        .toList());
    }

    static String resolution(Judgement judgement) {
        return Double.isFinite(judgement.resolution()) ? Figures.rough(judgement.resolution()) + " sd" : NONE;
    }

    static List<Part> estimates(List<ExactColumn> exact, OptionalDouble logEvidence, List<Run> runs, double level) {
        List<List<Cell>> rows = new ArrayList<>();
        for (int column = 0; column < Math.min(exact.size(), MOST_PARAMETERS); column++) {
            ExactColumn truth = exact.get(column);
            rows.add(Cell.row(
                    truth.name() + ", exact",
                    Digits.of(truth.mean(), truth.sd() / 100),
                    "",
                    Digits.of(truth.sd()),
                    truth.law().map(law -> law.show(law.interval(level))).orElse("no closed form")));
            for (Run run : runs) {
                int index = column;
                run.sample().ifPresent(sample -> rows.add(estimate(truth, index, run, sample, level)));
            }
        }
        List<Part> parts = new ArrayList<>(
                Lists.noteOfCut(MOST_PARAMETERS, exact.size(), "parameters").toList());
        parts.add(new Part.Table(
                List.of("", "Mean", "Its standard error", "Sd", Digits.percent(level) + " interval"), rows));
        logEvidence.ifPresent(value -> parts.add(evidence(value, runs)));
        return parts;
    }

    private static List<Cell> estimate(ExactColumn truth, int column, Run run, Comparison.Sample sample, double level) {
        Draws draws = sample.draws();
        Estimate mean = draws.mean(column);
        double sd = draws.standardDeviation(column);
        double error = draws.kind() == Draws.Kind.CHAINS
                ? sd / Math.sqrt(run.judgement().effectiveDraws())
                : mean.standardError();
        String interval = sample.histograms()
                .of(column)
                .map(histogram ->
                        new Interval(histogram.quantile((1 - level) / 2), histogram.quantile((1 + level) / 2)))
                .filter(ends -> !Double.isNaN(ends.width()))
                .flatMap(ends -> truth.law().map(law -> law.show(ends)))
                .orElse(NONE);
        return Cell.row(
                truth.name() + ", " + run.name().toLowerCase(Locale.ROOT),
                Digits.of(mean.value(), 10 * error),
                Double.isFinite(error) ? Figures.rough(error) : NONE,
                Digits.of(sd),
                interval);
    }

    private static Part.Table evidence(double exact, List<Run> runs) {
        List<List<Cell>> rows = new ArrayList<>();
        rows.add(Cell.row("Exact", Digits.of(exact, 1e-4), ""));
        runs.forEach(run -> run.sample()
                .flatMap(sample -> sample.draws().logEvidence())
                .ifPresent(estimate -> rows.add(Cell.row(
                        run.name(),
                        Digits.of(estimate.value(), 10 * estimate.standardError()),
                        Figures.rough(estimate.standardError())))));
        return new Part.Table(List.of("", "Log evidence", "Its standard error"), rows);
    }
}
