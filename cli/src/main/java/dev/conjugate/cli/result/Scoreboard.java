package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The result of {@code bench}: a run, beside any saved ones. */
public record Scoreboard(
        @JsonUnwrapped BenchRun run,
        @JsonInclude List<BenchRun> against,
        @JsonInclude List<Rank> ranking,
        List<Regression> regressions) {
    /**
     * A run's place among the others, on the problems that all were given.
     *
     * @param speed its effective draws per second over the best run's, as a geometric mean over the problems that all runs passed
     */
    public record Rank(String name, long passed, long failed, long other, OptionalDouble speed) {}

    /** Runs that share a name get a number after it. */
    public static Scoreboard of(BenchRun run, List<BenchRun> saved) {
        Set<String> names = new HashSet<>(Set.of(run.name()));
        List<BenchRun> against = new ArrayList<>();
        for (BenchRun other : saved) {
            String name = other.name();
            for (int copy = 1; !names.add(name); copy++) {
                name = other.name() + " (saved" + (copy > 1 ? " " + copy : "") + ")";
            }
            against.add(other.named(name));
        }
        List<BenchRun> all = Stream.concat(against.stream(), Stream.of(run)).toList();
        List<Regression> regressions = Regression.find(run, against);
        return new Scoreboard(
                regressions.isEmpty() ? run : run.failed(),
                against,
                against.isEmpty() ? List.of() : rank(all),
                regressions);
    }

    /** The saved runs, and then this one. */
    public List<BenchRun> runs() {
        return Stream.concat(against.stream(), Stream.of(run)).toList();
    }

    /** The problems of any run, with those of this one first. */
    public List<String> problems() {
        return Stream.concat(Stream.of(run), against.stream())
                .flatMap(one -> one.problems().stream())
                .map(BenchRow::name)
                .distinct()
                .toList();
    }

    /** Whether any saved run has the problem. */
    public boolean isSaved(String problem) {
        return against.stream().anyMatch(saved -> saved.outcome(problem).isPresent());
    }

    /** The verdict of this run if the problems that are no worse than in the saved runs count as passed. */
    public Verdict verdictOnChanges() {
        List<Outcome> unsaved = run.result().outcomes().stream()
                .filter(outcome -> !isSaved(outcome.problem()))
                .toList();
        if (!regressions.isEmpty() || new BenchResult(unsaved).verdict() == Verdict.FAIL) {
            return Verdict.FAIL;
        }
        boolean isAnyJudged =
                run.problems().stream().anyMatch(row -> row.outcome().scored().isPresent());
        return isAnyJudged && unsaved.stream().allMatch(Outcome::isAcceptable) ? Verdict.PASS : Verdict.INCONCLUSIVE;
    }

    /** By the most passes, then the fewest failures, then speed. */
    private static List<Rank> rank(List<BenchRun> runs) {
        List<String> common = runs.get(0).problems().stream()
                .map(BenchRow::name)
                .filter(problem ->
                        runs.stream().allMatch(one -> one.outcome(problem).isPresent()))
                .toList();
        List<String> shared = common.stream()
                .filter(problem ->
                        runs.stream().allMatch(one -> speed(one, problem).isPresent()))
                .toList();
        Function<BenchRun, OptionalDouble> logSpeed = one -> shared.stream()
                .mapToDouble(problem -> Math.log(speed(one, problem).orElseThrow()))
                .average();
        double best = runs.stream()
                .flatMapToDouble(one -> logSpeed.apply(one).stream())
                .max()
                .orElse(0);
        return runs.stream()
                .map(one -> {
                    var result = new BenchResult(common.stream()
                            .flatMap(problem -> one.outcome(problem).stream())
                            .toList());
                    long passed = result.count(Status.PASS);
                    long failed = result.count(Status.FAIL);
                    return new Rank(
                            one.name(),
                            passed,
                            failed,
                            common.size() - passed - failed,
                            logSpeed.apply(one).stream()
                                    .map(log -> Math.exp(log - best))
                                    .findAny());
                })
                .sorted(Comparator.<Rank>comparingLong(rank -> -rank.passed)
                        .thenComparingLong(Rank::failed)
                        .thenComparingDouble(rank -> -rank.speed.orElse(0)))
                .toList();
    }

    private static OptionalDouble speed(BenchRun run, String problem) {
        return run.outcome(problem)
                .filter(outcome -> outcome.status() == Status.PASS)
                .map(Efficiency.PER_SECOND::of)
                .orElse(OptionalDouble.empty());
    }
}
