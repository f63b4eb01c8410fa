package dev.conjugate.validation.score;

import dev.conjugate.validation.battery.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a sampler did on one problem.
 *
 * @param mustPass false at the limits of doubles, where INCONCLUSIVE is an acceptable verdict
 * @param rounds those that were judged, from the shortest to the longest
 * @param details for an ERROR, the program's last words or the top of a stack trace, line by line
 */
public record Outcome(
        String problem, Status status, String reason, boolean mustPass, List<Round> rounds, List<String> details) {
    /** A {@link Verdict}, or why there is none. */
    public enum Status {
        PASS,
        INCONCLUSIVE,
        FAIL,
        /** The sampler declined the problem. */
        SKIPPED,
        /** The sampler crashed or hung, or left nothing that can be read. */
        ERROR;

        public static Status of(Verdict verdict) {
            return valueOf(verdict.name());
        }

        public Optional<Verdict> verdict() {
            return this == SKIPPED || this == ERROR ? Optional.empty() : Optional.of(Verdict.valueOf(name()));
        }
    }

    public Outcome {
        rounds = List.copyOf(rounds);
        details = List.copyOf(details);
    }

    /** The round that gave the verdict, and so the score. Empty if there is no verdict. */
    public Optional<Round> scored() {
        return status.verdict().isEmpty() || rounds.isEmpty()
                ? Optional.empty()
                : Optional.of(rounds.get(rounds.size() - 1));
    }

    /** Whether this problem lets the whole run pass. */
    public boolean isAcceptable() {
        return status == Status.PASS || status == Status.SKIPPED || (status == Status.INCONCLUSIVE && !mustPass);
    }

    @Override
    public String toString() {
        return problem + ": " + status + ": " + reason
                + details.stream().map(line -> "\n    " + line).collect(Collectors.joining());
    }
}
