package dev.conjugate.cli.bench;

import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.validation.battery.Accuracy;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.bench.BenchPlan;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Round;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads what {@code --save} or {@code --json} wrote. Only the rounds and verdicts are read; the rest follows from them. */
public final class SavedRun {
    private SavedRun() {}

    public static BenchRun read(Path file) {
        JsonObject run = JsonObject.read(file);
        if (!run.has("benchFormat")) {
            throw new InputException(file + " is not a run that 'conjugate bench --save' wrote");
        }
        if (run.whole("benchFormat") != BenchRun.FORMAT) {
            throw new InputException(file + " has format " + run.whole("benchFormat")
                    + ", and this version of conjugate reads only format " + BenchRun.FORMAT);
        }
        List<Outcome> outcomes = run.list("problems", JsonObject.class).stream()
                .map(SavedRun::outcome)
                .toList();
        long names = outcomes.stream().map(Outcome::problem).distinct().count();
        run.require(names > 0 && names == outcomes.size(), "problems", "a list of different problems");
        return BenchRun.of(
                run.text("version"),
                run.text("name"),
                plan(run),
                new BenchResult(outcomes),
                problem -> Optional.empty());
    }

    private static BenchPlan plan(JsonObject run) {
        int chains = (int) Math.min(Integer.MAX_VALUE, run.whole("chains"));
        try {
            return new BenchPlan(
                    chains,
                    run.whole("firstDraws"),
                    run.positive("timeLimit"),
                    new Battery(run.positive("alpha"), run.positive("tolerance")),
                    run.whole("seed"));
        } catch (IllegalArgumentException e) {
            throw e instanceof InputException ? e : new InputException(run.file() + ": " + e.getMessage(), e);
        }
    }

    private static Outcome outcome(JsonObject problem) {
        var outcome = new Outcome(
                problem.text("name"),
                problem.choice("verdict", Outcome.Status.values()),
                problem.text("reason"),
                problem.truth("mustPass"),
                problem.list("rounds", JsonObject.class).stream()
                        .map(SavedRun::round)
                        .toList(),
                problem.list("details", String.class));
        problem.require(
                outcome.scored()
                        .map(round -> round.judgement().verdict())
                        .equals(outcome.status().verdict()),
                "the verdict of " + Wording.quote(outcome.problem()),
                "that of its last round");
        return outcome;
    }

    private static Round round(JsonObject round) {
        var judgement = new Judgement(
                round.choice("verdict", Verdict.values()),
                round.amount("pValue").orElse(Double.NaN),
                round.amount("resolution").orElse(Double.NaN),
                round.amount("widthResolution").orElse(Double.NaN),
                round.text("reason"),
                round.text("check"),
                round.whole("draws"),
                round.amount("effectiveDraws").orElse(Double.NaN));
        Optional<Accuracy> accuracy = Optional.of("accuracy")
                .filter(round::has)
                .map(round::object)
                .map(saved -> new Accuracy(
                        saved.amount("error").orElse(0),
                        saved.positive("effectiveDraws"),
                        saved.amount("relativeError").orElse(0)));
        JsonObject cost = round.object("cost");
        return new Round(
                round.whole("seed"),
                round.whole("drawsPerChain"),
                round.positive("alpha"),
                judgement,
                accuracy,
                new Cost(
                        cost.amount("seconds"),
                        cost.choice("clock", Cost.Clock.values()),
                        cost.amount("gradients"),
                        cost.amount("densities"),
                        cost.truth("countsLackWarmUp")));
    }
}
