package dev.conjugate.cli.text;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.Simulated;
import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.compare.Histograms;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The result of {@code compare}: one table, a plot of the first few parameters, and the verdicts. */
public final class CompareText {
    private static final int MOST_PLOTS = 3;
    private static final String EXACT = SamplerKind.EXACT.label();

    private record Column(Simulated sample, Histograms histograms) {
        String name() {
            return sample.sampler().label();
        }
    }

    private final Screen screen;
    private final Comparison comparison;
    private final Answer exact;
    private final List<Column> columns = new ArrayList<>();

    public CompareText(Screen screen, Comparison comparison, Answer exact) {
        this.screen = screen;
        this.comparison = comparison;
        this.exact = exact;
        comparison
                .outcomes()
                .forEach(outcome -> outcome.sample()
                        .ifPresent(sample -> columns.add(new Column(
                                new Simulated(outcome.sampler(), sample.draws(), exact.update()),
                                sample.histograms()))));
    }

    public void print() {
        var table = new TextTable(
                2, "", "method", "mean", "± error", "sd", UpdateText.heading(exact.questions(), "interval"));
        int parameters = exact.parameters().size();
        IntStream.range(0, Math.min(parameters, UpdateText.MOST_ROWS)).forEach(p -> addParameter(table, p));
        exact.update().logEvidence().ifPresent(evidence -> addEvidence(table, evidence));
        table.print(screen);
        UpdateText.printOmitted(screen, parameters, "parameter");
        IntStream.range(0, parameters)
                .filter(p -> marginal(p).law().isPresent())
                .limit(MOST_PLOTS)
                .forEach(this::plot);
        printVerdicts();
    }

    private Marginal marginal(int parameter) {
        return exact.parameters().get(parameter).marginal();
    }

    private void addParameter(TextTable table, int p) {
        Marginal marginal = marginal(p);
        double error = columns.stream()
                .mapToDouble(column -> column.sample.draws().mean(p).standardError())
                .max()
                .orElse(marginal.sd() / 1000);
        Digits digits = Digits.of(marginal, error, Digits.ofError(error));
        // The ends of an interval have several times the error of the mean.
        Digits ends = Digits.of(marginal, 3 * error, 1);
        String interval = exact.parameters()
                .get(p)
                .location()
                .map(location -> ends.show(location.interval()))
                .orElse("");
        table.add(marginal.name(), EXACT, digits.show(marginal.mean()), "", digits.show(marginal.sd()), interval);
        for (Column column : columns) {
            Draws draws = column.sample.draws();
            // Draws always have a mean and an sd, but these estimate nothing where the law has none.
            boolean hasSd = Double.isFinite(marginal.sd());
            table.add(
                    "",
                    column.name(),
                    Double.isFinite(marginal.mean()) ? digits.show(draws.mean(p).value()) : Digits.NONE,
                    hasSd ? DrawsText.error(draws.mean(p)) : Digits.NONE,
                    hasSd ? digits.show(draws.standardDeviation(p)) : Digits.NONE,
                    Simulated.interval(column.histograms, p, exact.questions().level())
                            .map(ends::show)
                            .orElse(""));
        }
    }

    private void addEvidence(TextTable table, double evidence) {
        double error = columns.stream()
                .flatMap(column -> column.sample.logEvidence().stream())
                .mapToDouble(Estimate::standardError)
                .min()
                .orElse(0);
        Digits digits = DrawsText.evidenceDigits(new Estimate(evidence, error));
        table.add("log evidence", EXACT, digits.show(evidence));
        columns.forEach(column -> column.sample
                .logEvidence()
                .ifPresent(estimate ->
                        table.add("", column.name(), digits.show(estimate.value()), DrawsText.error(estimate))));
    }

    private void plot(int p) {
        Continuous law = marginal(p).law().orElseThrow();
        Map<String, DoubleUnaryOperator> cdfs = new LinkedHashMap<>();
        cdfs.put(EXACT, law::cumulativeProbability);
        columns.forEach(
                column -> cdfs.put(column.name(), column.histograms.of(p).orElseThrow()::shareBelow));
        BarPlot.of(law).ifPresent(plot -> plot.print(screen, marginal(p).name(), cdfs));
    }

    private void printVerdicts() {
        screen.line();
        for (Comparison.Outcome outcome : comparison.outcomes()) {
            Judgement judgement = outcome.judgement();
            screen.label(outcome.sampler().label()).put(judgement.verdict());
            outcome.sample().ifPresent(sample -> {
                screen.line(
                        ": " + DrawsText.describe(sample.draws(), sample.draws().effectiveDraws()));
                screen.label("");
            });
            screen.line((outcome.sample().isEmpty() ? ": " : "") + DrawsText.explain(judgement));
        }
        screen.line();
        screen.put(comparison.verdict())
                .line(
                        switch (comparison.verdict()) {
                            case PASS ->
                                ": both samplers agree with the exact posterior"
                                        + (exact.update().logEvidence().isPresent() ? " and evidence" : "");
                            case INCONCLUSIVE -> ": not every sampler could confirm the exact posterior";
                            case FAIL -> ": a sampler disagrees with the exact answer";
                        });
    }
}
