package dev.conjugate.cli.text;

import dev.conjugate.cli.answer.Simulated;
import dev.conjugate.cli.file.StoredDraws;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Update;
import java.util.List;

/** The results of {@code sample} and {@code check}. */
public record DrawsText(Screen screen) {
    /** Past this Pareto k, importance weights are too uneven for their standard errors to mean much. */
    private static final double UNRELIABLE_K = 0.7;

    public void sample(Simulated sample) {
        Draws draws = sample.draws();
        screen.label("Sampler").line(sample.sampler().label() + ": " + describe(draws, draws.effectiveDraws()));
        var table = new TextTable(1, "parameter", "mean", "± error", "sd");
        List<Marginal> marginals = sample.exact().marginals();
        for (int p = 0; p < Math.min(marginals.size(), UpdateText.MOST_ROWS); p++) {
            Estimate mean = draws.mean(p);
            Digits digits = Digits.of(mean.value(), mean.standardError(), Digits.ofError(mean.standardError()));
            table.add(
                    marginals.get(p).name(),
                    digits.show(mean.value()),
                    error(mean),
                    digits.show(draws.standardDeviation(p)));
        }
        sample.logEvidence()
                .ifPresent(evidence ->
                        table.add("log evidence", evidenceDigits(evidence).show(evidence.value()), error(evidence)));
        table.print(screen);
        UpdateText.printOmitted(screen, marginals.size(), "parameter");
        if (draws.paretoK().orElse(0) > UNRELIABLE_K) {
            screen.put(Screen.Style.YELLOW, "A few weights dominate, so these errors are too small.")
                    .line();
        }
    }

    public void check(Judgement judgement, StoredDraws stored, Draws draws, Update exact) {
        long passedOver = stored.account().rowsPassedOver();
        screen.label("Draws")
                .line(describe(draws, judgement.effectiveDraws())
                        + (passedOver > 0
                                ? "; " + Digits.count(passedOver, "row") + " of warm-up or means left out"
                                : ""));
        var table = new TextTable(2, "parameter", "column", "mean", "exact mean", "sd", "exact sd");
        List<Marginal> marginals = exact.marginals();
        for (int p = 0; p < Math.min(marginals.size(), UpdateText.MOST_ROWS); p++) {
            String name = stored.names().get(p);
            Marginal marginal = marginals.get(p);
            boolean isOwnForm = marginal.name().equals(name);
            Digits digits = Digits.of(draws.mean(p).value(), draws.standardDeviation(p), 3);
            table.add(
                    name,
                    stored.column(name),
                    digits.show(draws.mean(p).value()),
                    isOwnForm ? digits.show(marginal.mean()) : Digits.NONE,
                    digits.show(draws.standardDeviation(p)),
                    isOwnForm ? digits.show(marginal.sd()) : Digits.NONE);
        }
        table.print(screen);
        screen.line();
        screen.put(judgement.verdict()).line(": " + explain(judgement));
    }

    /** The number and kind of draws, with their diagnostics. */
    static String describe(Draws draws, double effectiveDraws) {
        var text = new StringBuilder(
                Digits.count(draws.count(), draws.kind() == Draws.Kind.WEIGHTED ? "weighted draw" : "draw"));
        if (draws.kind() == Draws.Kind.CHAINS) {
            text.append(" in ").append(Digits.count(draws.chainLengths().length, "chain"));
        }
        if (draws.kind() != Draws.Kind.INDEPENDENT && !Double.isNaN(effectiveDraws)) {
            text.append(", ")
                    .append(Digits.percent(effectiveDraws / (double) draws.count(), 3))
                    .append(" effective");
        }
        draws.paretoK().ifPresent(k -> text.append(", Pareto k ").append(Figures.rough(k)));
        draws.acceptanceRate()
                .ifPresent(rate ->
                        text.append(", ").append(Digits.percent(rate, 3)).append(" of proposals accepted"));
        return text.toString();
    }

    static String explain(Judgement judgement) {
        return judgement.reason()
                + (judgement.pValue() > 0 ? " (p-value " + Figures.rough(judgement.pValue()) + ")" : "");
    }

    static String error(Estimate estimate) {
        double error = estimate.standardError();
        return Digits.of(0, error, Digits.ofError(error)).show(error);
    }

    static Digits evidenceDigits(Estimate evidence) {
        double error = Math.max(evidence.standardError(), 1e-7);
        return Digits.of(evidence.value(), error, Digits.ofError(error));
    }
}
