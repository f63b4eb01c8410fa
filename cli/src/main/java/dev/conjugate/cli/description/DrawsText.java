package dev.conjugate.cli.description;

import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.SampleResult;
import dev.conjugate.cli.result.Simulation;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Describes the results of {@code sample} and {@code check}. */
public final class DrawsText {
    /** Past this Pareto k, importance weights are too uneven for their standard errors to mean much. */
    private static final double UNRELIABLE_K = 0.7;

    private DrawsText() {}

    public static Description of(SampleResult result) {
        Simulation simulation = result.simulation();
        List<Part.Fact> setting = SettingText.of(result.setting(), Optional.empty(), result.exact());
        setting.add(new Part.Fact(
                "Sampler", result.sampler() + ": " + describe(simulation.draws(), result.effectiveDraws())));
        List<List<Cell>> rows = new ArrayList<>();
        simulation.parameters().stream().limit(Section.MOST_ROWS).forEach(each -> {
            Digits digits = Digits.toError(each.mean(), each.meanError());
            rows.add(Cell.row(each.name(), digits.show(each.mean()), error(each.meanError()), digits.show(each.sd())));
        });
        double evidence = simulation.logEvidence();
        if (!Double.isNaN(evidence)) {
            double error = simulation.logEvidenceError();
            rows.add(Cell.row("log evidence", ofEvidence(evidence, error).show(evidence), error(error)));
        }
        var table = new Part.Table(1, List.of("parameter", "mean", "± error", "sd"), rows);
        Optional<Cell> warning = simulation
                .paretoK()
                .filter(k -> k > UNRELIABLE_K)
                .map(k -> Cell.of("A few weights dominate, so these errors are too small."));
        return new Description(
                setting,
                List.of(Section.ofHead(
                        "Estimates", table, simulation.parameters().size(), "parameter")),
                warning);
    }

    public static Description of(CheckResult result) {
        Judgement judgement = result.judgement();
        long passedOver = result.rowsPassedOver();
        List<Part.Fact> setting = SettingText.of(result.subject());
        setting.add(new Part.Fact(
                "Draws",
                describe(result.source(), judgement.effectiveDraws())
                        + (passedOver > 0
                                ? "; " + Digits.count(passedOver, "row") + " of warm-up or means left out"
                                : "")));
        result.assumptions().forEach(assumption -> setting.add(new Part.Fact("Assumed", assumption)));
        resolution(judgement).ifPresent(text -> setting.add(new Part.Fact("Resolution", text)));
        result.source().logEvidence().ifPresent(stated -> {
            Digits digits = ofEvidence(stated.value(), stated.standardError());
            setting.add(new Part.Fact(
                    "Log evidence",
                    digits.show(stated.value()) + " ± " + error(stated.standardError()) + " stated, "
                            + digits.show(result.subject().logEvidence().orElseThrow()) + " exact"));
        });
        var table = new Part.Table(
                2,
                List.of("parameter", "column", "mean", "exact mean", "sd", "exact sd"),
                result.parameters().stream()
                        .limit(Section.MOST_ROWS)
                        .map(DrawsText::row)
                        .toList());
        return new Description(
                setting,
                List.of(Section.ofHead("Estimates", table, result.parameters().size(), "parameter")),
                Optional.of(Cell.marked(judgement.verdict(), explain(judgement))));
    }

    private static List<Cell> row(CheckResult.Checked parameter) {
        Digits digits = Digits.of(parameter.mean(), parameter.sd(), 3);
        return Cell.row(
                parameter.name(),
                parameter.column(),
                digits.show(parameter.mean()),
                digits.show(parameter.exact().exactMean()),
                digits.show(parameter.sd()),
                digits.show(parameter.exact().exactSd()));
    }

    /** The number and kind of draws, with their diagnostics. */
    static String describe(Draws draws, double effectiveDraws) {
        var text = new StringJoiner(", ");
        int chains = draws.chainLengths().length;
        text.add(Digits.count(draws.count(), draws.isWeighted() ? "weighted draw" : "draw")
                + switch (draws.kind()) {
                    case INDEPENDENT, WEIGHTED -> "";
                    case CHAINS -> " in " + Digits.count(chains, "chain");
                    case ENSEMBLE -> " from an ensemble of " + Digits.count(chains, "walker");
                    case RUNS -> " in " + Digits.count(chains, "independent run");
                    case NESTED -> " from nested sampling";
                });
        if (draws.kind() != Draws.Kind.INDEPENDENT && !Double.isNaN(effectiveDraws)) {
            text.add(Digits.percent(effectiveDraws / (double) draws.count()) + " effective");
        }
        // The weights of nested sampling are bounded, so their tail says nothing.
        if (draws.kind() != Draws.Kind.NESTED) {
            draws.paretoK().ifPresent(k -> text.add("Pareto k " + Digits.significant(k, 2)));
        }
        draws.acceptanceRate().ifPresent(rate -> text.add(Digits.percent(rate) + " of proposals accepted"));
        return text.toString();
    }

    /** The errors that would be caught nine times in ten; empty if none would. */
    public static Optional<String> resolution(Judgement judgement) {
        return Double.isFinite(judgement.resolution() + judgement.widthResolution())
                ? Optional.of(Digits.resolution(judgement.resolution()) + " in location, "
                        + Digits.significant(100 * judgement.widthResolution(), 2) + "% in width")
                : Optional.empty();
    }

    static String explain(Judgement judgement) {
        double p = judgement.pValue();
        return judgement.reason() + (p > 0 ? " (p-value " + Digits.significant(p, 2) + ")" : "");
    }

    static String error(double error) {
        return Digits.toError(0, error).show(error);
    }

    static Digits ofEvidence(double evidence, double error) {
        return Digits.toError(evidence, Math.max(error, 1e-7));
    }
}
