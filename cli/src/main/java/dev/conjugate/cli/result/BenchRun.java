package dev.conjugate.cli.result;

import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.bench.BenchPlan;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Outcome;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One sampler's run of the bench. Its JSON is what {@code --save} keeps.
 *
 * @param version of conjugate
 * @param timeLimit in seconds, for each problem
 */
public record BenchRun(
        int benchFormat,
        String version,
        String name,
        Verdict verdict,
        int chains,
        long firstDraws,
        double timeLimit,
        double alpha,
        double tolerance,
        long seed,
        List<BenchRow> problems) {
    public static final int FORMAT = 1;

    /** The run, with the findings on the last draws of each problem for which {@code checks} has them. */
    public static BenchRun of(
            String version,
            String name,
            BenchPlan plan,
            BenchResult result,
            Function<String, Optional<CheckResult>> checks) {
        return new BenchRun(
                FORMAT,
                version,
                name,
                result.verdict(),
                plan.chains(),
                plan.firstDraws(),
                plan.timeLimit(),
                plan.battery().alpha(),
                plan.battery().tolerance(),
                plan.seed(),
                result.outcomes().stream()
                        .map(outcome -> BenchRow.of(outcome, checks.apply(outcome.problem())))
                        .toList());
    }

    public BenchRun named(String other) {
        return with(other, verdict, problems);
    }

    /** A run that has regressed fails, whatever its problems' verdicts. */
    BenchRun failed() {
        return with(name, Verdict.FAIL, problems);
    }

    /** The part of this run that is about those problems. */
    public BenchRun only(List<NamedProblem> chosen) {
        Set<String> names = chosen.stream().map(NamedProblem::name).collect(Collectors.toSet());
        List<BenchRow> rows =
                problems.stream().filter(row -> names.contains(row.name())).toList();
        requireAnyOf(names);
        return with(name, new BenchResult(rows.stream().map(BenchRow::outcome).toList()).verdict(), rows);
    }

    /** A comparison with no problem in common could never find a regression. */
    public void requireAnyOf(Collection<String> names) {
        if (problems.stream().noneMatch(row -> names.contains(row.name()))) {
            throw new InputException("the saved run " + Wording.quote(name) + " has none of this run's problems");
        }
    }

    private BenchRun with(String newName, Verdict newVerdict, List<BenchRow> rows) {
        return new BenchRun(
                benchFormat, version, newName, newVerdict, chains, firstDraws, timeLimit, alpha, tolerance, seed, rows);
    }

    public BenchResult result() {
        return new BenchResult(problems.stream().map(BenchRow::outcome).toList());
    }

    public Optional<Outcome> outcome(String problem) {
        return problems.stream()
                .filter(row -> row.name().equals(problem))
                .map(BenchRow::outcome)
                .findAny();
    }
}
