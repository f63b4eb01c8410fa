package dev.conjugate.cli.description;

import dev.conjugate.cli.result.Answer;
import dev.conjugate.cli.result.CompareResult;
import dev.conjugate.cli.result.Simulation;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Describes the result of {@code compare}: one table, histograms of the first few parameters, and the verdicts.
 *
 * @param simulations those of the samplers that did not give up, by name
 */
public record CompareText(CompareResult result, Answer exact, Map<String, Simulation> simulations) {
    private static final int MOST_PLOTS = 3;
    private static final String EXACT = SamplerKind.EXACT.label();

    public static Description of(CompareResult result) {
        Map<String, Simulation> simulations = new LinkedHashMap<>();
        result.samplers().forEach(trial -> trial.simulation().ifPresent(own -> simulations.put(trial.name(), own)));
        return new CompareText(result, result.exact().answer(), simulations).describe();
    }

    private Description describe() {
        int parameters = exact.parameters().size();
        List<List<Cell>> rows = new ArrayList<>();
        IntStream.range(0, Math.min(parameters, Section.MOST_ROWS)).forEach(p -> addParameter(rows, p));
        exact.update().logEvidence().ifPresent(evidence -> addEvidence(rows, evidence));
        String interval = Digits.level(result.exact().level()) + " interval";
        var table = new Part.Table(2, List.of("", "method", "mean", "± error", "sd", interval), rows);
        List<Part> estimates = new ArrayList<>(
                Section.ofHead("", table, parameters, "parameter").parts());
        IntStream.range(0, parameters)
                .filter(p -> exact.parameters().get(p).location().isPresent())
                .limit(MOST_PLOTS)
                .forEach(p -> bars(p).ifPresent(estimates::add));
        String conclusion = switch (result.verdict()) {
            case PASS ->
                "both samplers agree with the exact posterior"
                        + (exact.update().logEvidence().isPresent() ? " and evidence" : "");
            case INCONCLUSIVE -> "not every sampler could confirm the exact posterior";
            case FAIL -> "a sampler disagrees with the exact answer";
        };
        return new Description(
                SettingText.of(result.exact().setting(), Optional.empty(), exact.update()),
                List.of(new Section("Estimates", estimates), new Section("Samplers", verdicts())),
                Optional.of(Cell.marked(result.verdict(), conclusion)));
    }

    private void addParameter(List<List<Cell>> rows, int p) {
        Answer.Summarised truth = exact.parameters().get(p);
        double error = simulations.values().stream()
                .mapToDouble(simulation -> simulation.parameters().get(p).meanError())
                .max()
                .orElse(truth.sd() / 1000);
        Digits digits = Digits.of(truth.marginal(), error, Digits.ofError(error));
        // The ends of an interval have several times the error of the mean.
        Digits ends = Digits.of(truth.marginal(), 3 * error, 1);
        String interval =
                truth.location().map(location -> ends.show(location.interval())).orElse("");
        rows.add(Cell.row(truth.name(), EXACT, digits.show(truth.mean()), "", digits.show(truth.sd()), interval));
        simulations.forEach((sampler, simulation) -> {
            Simulation.Estimated drawn = simulation.parameters().get(p);
            // Draws always have a mean and an sd, but these estimate nothing where the law has none.
            boolean hasSd = Double.isFinite(truth.sd());
            rows.add(Cell.row(
                    "",
                    sampler,
                    Double.isFinite(truth.mean()) ? digits.show(drawn.mean()) : Digits.NONE,
                    hasSd ? DrawsText.error(drawn.meanError()) : Digits.NONE,
                    hasSd ? digits.show(drawn.sd()) : Digits.NONE,
                    drawn.interval().map(ends::show).orElse("")));
        });
    }

    private void addEvidence(List<List<Cell>> rows, double evidence) {
        Map<String, Simulation> estimates = new LinkedHashMap<>(simulations);
        estimates.values().removeIf(own -> Double.isNaN(own.logEvidence()));
        double error = estimates.values().stream()
                .mapToDouble(Simulation::logEvidenceError)
                .min()
                .orElse(0);
        Digits digits = DrawsText.ofEvidence(evidence, error);
        rows.add(Cell.row("log evidence", EXACT, digits.show(evidence)));
        estimates.forEach((sampler, own) -> rows.add(
                Cell.row("", sampler, digits.show(own.logEvidence()), DrawsText.error(own.logEvidenceError()))));
    }

    /** Over nearly all of the law, but not far into a heavy tail; empty if doubles cannot cut that range into bars. */
    private Optional<Part> bars(int p) {
        Answer.Summarised parameter = exact.parameters().get(p);
        Continuous law = parameter.marginal().law().orElseThrow();
        Interval most = law.interval(0.998);
        Interval middle = law.interval(0.5);
        double from = Math.max(most.lower(), middle.lower() - 4 * middle.width());
        double to = Math.min(most.upper(), middle.upper() + 4 * middle.width());
        if (!(Double.isFinite(to - from)
                && to - from > 16 * Part.Bars.COUNT * Math.ulp(Math.abs(from) + Math.abs(to)))) {
            return Optional.empty();
        }
        var range = new Interval(from, to);
        Map<String, double[]> masses = new LinkedHashMap<>();
        masses.put(EXACT, masses(range, law::cumulativeProbability));
        result.samplers()
                .forEach(trial -> trial.histograms()
                        .flatMap(all -> all.of(p))
                        .ifPresent(histogram -> masses.put(trial.name(), masses(range, histogram::shareBelow))));
        return Optional.of(new Part.Bars(parameter.name(), range, masses));
    }

    private static double[] masses(Interval range, DoubleUnaryOperator cdf) {
        IntToDoubleFunction below = i -> cdf.applyAsDouble(range.lower() + range.width() * i / Part.Bars.COUNT);
        return IntStream.range(0, Part.Bars.COUNT)
                .mapToDouble(i -> below.applyAsDouble(i + 1) - below.applyAsDouble(i))
                .toArray();
    }

    private Part verdicts() {
        List<Part.Fact> facts = new ArrayList<>();
        for (CompareResult.Trial trial : result.samplers()) {
            Judgement judgement = trial.judgement();
            String reason = DrawsText.explain(judgement);
            Optional<String> draws = trial.simulation()
                    .map(own -> DrawsText.describe(own.draws(), own.draws().effectiveDraws()));
            facts.add(new Part.Fact(trial.name(), Cell.marked(judgement.verdict(), draws.orElse(reason))));
            draws.ifPresent(any -> facts.add(new Part.Fact("", reason)));
        }
        return new Part.Facts(facts);
    }
}
