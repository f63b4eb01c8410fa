package dev.conjugate.validation.score;

import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.score.Outcome.Status;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The outcomes of all problems, which share one false-alarm level. */
public record BenchResult(List<Outcome> outcomes) {
    public BenchResult {
        outcomes = List.copyOf(outcomes);
    }

    /** FAIL if a problem fails. PASS if at least one passes and all are acceptable. Otherwise INCONCLUSIVE. */
    public Verdict verdict() {
        if (count(Status.FAIL) > 0) {
            return Verdict.FAIL;
        }
        return count(Status.PASS) > 0 && outcomes.stream().allMatch(Outcome::isAcceptable)
                ? Verdict.PASS
                : Verdict.INCONCLUSIVE;
    }

    public long count(Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    /** For example {@code 15 of 17 problems passed; 1 FAIL, 1 SKIPPED}. */
    public String summary() {
        String others = Stream.of(Status.FAIL, Status.ERROR, Status.INCONCLUSIVE, Status.SKIPPED)
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + status)
                .collect(Collectors.joining(", "));
        return count(Status.PASS) + " of " + outcomes.size() + (outcomes.size() == 1 ? " problem" : " problems")
                + " passed" + (others.isEmpty() ? "" : "; " + others);
    }

    /** Throws an {@link AssertionError} that lists each problem that did not pass, unless the verdict is PASS. */
    public BenchResult assertPassed() {
        if (verdict() != Verdict.PASS) {
            throw new AssertionError(toString());
        }
        return this;
    }

    @Override
    public String toString() {
        return verdict() + ": " + summary()
                + outcomes.stream()
                        .filter(outcome -> outcome.status() != Status.PASS)
                        .map(outcome -> "\n" + outcome)
                        .collect(Collectors.joining());
    }
}
