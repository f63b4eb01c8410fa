package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.battery.Accuracy;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Round;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One problem of a bench, as the JSON shows it. Its figures are those of the round that gave the verdict.
 *
 * @param finding a {@link CheckResult}, only its {@link Judgement} for a saved run, or else a {@link NoVerdict}
 */
public record BenchRow(
        @JsonIgnore Outcome outcome,
        String name,
        @JsonUnwrapped Record finding,
        boolean mustPass,
        @JsonInclude List<String> details,
        @JsonUnwrapped Cost cost,
        Optional<Double> effectiveAgainstTruth,
        Optional<Interval> effectiveAgainstTruthInterval,
        OptionalDouble effectivePerSecond,
        Optional<Interval> effectivePerSecondInterval,
        Optional<Double> effectivePerGradient,
        Optional<Interval> effectivePerGradientInterval,
        Optional<Double> effectivePerDensity,
        Optional<Interval> effectivePerDensityInterval,
        List<Round> rounds) {
    /** For SKIPPED and ERROR. */
    public record NoVerdict(Outcome.Status verdict, String reason) {}

    static BenchRow of(Outcome outcome, Optional<CheckResult> check) {
        Optional<Round> round = outcome.scored();
        Record finding = round.map(
                        last -> last.judgement().restated(last.judgement().verdict(), outcome.reason()))
                .<Record>map(judgement ->
                        check.<Record>map(result -> result.restated(judgement)).orElse(judgement))
                .orElseGet(() -> new NoVerdict(outcome.status(), outcome.reason()));
        Cost cost = round.map(Round::cost).orElse(Cost.UNKNOWN);
        Optional<Accuracy> accuracy = round.flatMap(Round::accuracy);
        return new BenchRow(
                outcome,
                outcome.problem(),
                finding,
                outcome.mustPass(),
                outcome.details(),
                cost,
                accuracy.map(Accuracy::effectiveDraws),
                accuracy.map(Accuracy::interval),
                Efficiency.PER_SECOND.of(outcome),
                interval(accuracy, cost.seconds()),
                Efficiency.PER_GRADIENT.of(outcome).stream().boxed().findAny(),
                interval(accuracy, cost.gradients()),
                Efficiency.PER_DENSITY.of(outcome).stream().boxed().findAny(),
                interval(accuracy, cost.densities()),
                outcome.rounds());
    }

    private static Optional<Interval> interval(Optional<Accuracy> accuracy, OptionalDouble spent) {
        return accuracy.filter(known -> spent.isPresent())
                .map(Accuracy::interval)
                .map(draws -> new Interval(draws.lower() / spent.orElseThrow(), draws.upper() / spent.orElseThrow()));
    }

    public Optional<CheckResult> check() {
        return finding instanceof CheckResult result ? Optional.of(result) : Optional.empty();
    }
}
