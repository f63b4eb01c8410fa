package dev.conjugate.cli.json;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.History;
import dev.conjugate.cli.answer.Series;
import dev.conjugate.cli.answer.Simulated;
import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.file.StoredDraws;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The results of the commands that make or judge draws. */
public record DrawsJson(Json json) {
    public void sample(Simulated sample, long seed) {
        json.key("model").text(sample.exact().model().name());
        json.key("seed").count(seed);
        json.key("sampler").text(sample.sampler().label());
        size(sample.draws().count(), sample.draws().effectiveDraws());
        estimates(sample, parameter -> Optional.empty());
    }

    public void check(Judgement judgement, StoredDraws stored, Draws draws) {
        judgement(judgement);
        json.key("kind").text(draws.kind().name().toLowerCase(Locale.ROOT));
        json.key("chains").count(draws.chainLengths().length);
        json.key("rowsPassedOver").count(stored.account().rowsPassedOver());
        parameters(
                stored.names(),
                draws,
                p -> json.key("column").text(stored.column(stored.names().get(p))));
    }

    public void compare(Comparison comparison, Answer exact, DataRead read, History history, long seed) {
        json.key("verdict").text(comparison.verdict().name());
        json.key("seed").count(seed);
        json.key("exact")
                .object(() -> new UpdateJson(json).posterior(exact, read, new Series(history, Optional.empty())));
        json.key("samplers").object(() -> comparison.outcomes().forEach(outcome -> outcome(outcome, exact)));
    }

    public void validate(SuiteResult result) {
        json.key("verdict").text(result.verdict().name());
        json.key("alpha").number(result.alpha());
        json.key("seed").count(result.seed());
        json.key("cases")
                .list(
                        result.cases(),
                        finished -> json.object(() -> {
                            json.key("model").text(finished.model());
                            json.key("name").text(finished.name());
                            json.key("sampler").text(finished.sampler());
                            json.key("mustPass").truth(finished.mustPass());
                            judgement(finished.judgement());
                        }));
    }

    private void outcome(Comparison.Outcome outcome, Answer exact) {
        json.key(outcome.sampler().label()).object(() -> {
            json.key("sampler").text(outcome.sampler().label());
            judgement(outcome.judgement());
            outcome.sample()
                    .ifPresent(sample -> estimates(
                            new Simulated(outcome.sampler(), sample.draws(), exact.update()),
                            p -> Simulated.interval(
                                    sample.histograms(), p, exact.questions().level())));
        });
    }

    private void estimates(Simulated sample, IntFunction<Optional<Interval>> intervals) {
        Draws draws = sample.draws();
        draws.acceptanceRate().ifPresent(rate -> json.key("acceptanceRate").number(rate));
        if (draws.kind() == Draws.Kind.WEIGHTED) {
            json.key("paretoK").number(draws.paretoK());
        }
        Estimate evidence = sample.logEvidence().orElse(new Estimate(Double.NaN, Double.NaN));
        json.key("logEvidence").number(evidence.value());
        json.key("logEvidenceError").number(evidence.standardError());
        parameters(sample.exact().marginals().stream().map(Marginal::name).toList(), draws, p -> {
            json.key("meanError").number(draws.mean(p).standardError());
            intervals.apply(p).ifPresent(interval -> json.key("interval").interval(interval));
        });
    }

    private void parameters(List<String> names, Draws draws, IntConsumer more) {
        json.key("parameters")
                .object(() -> IntStream.range(0, names.size())
                        .forEach(p -> json.key(names.get(p)).object(() -> {
                            json.key("mean").number(draws.mean(p).value());
                            json.key("sd").number(draws.standardDeviation(p));
                            more.accept(p);
                        })));
    }

    private void judgement(Judgement judgement) {
        json.key("verdict").text(judgement.verdict().name());
        json.key("pValue").number(judgement.pValue());
        json.key("resolution").number(judgement.resolution());
        json.key("reason").text(judgement.reason());
        json.key("check").text(judgement.check());
        size(judgement.draws(), judgement.effectiveDraws());
    }

    private void size(long draws, double effectiveDraws) {
        json.key("draws").count(draws);
        json.key("effectiveDraws").number(effectiveDraws);
    }
}
