package dev.conjugate.cli.result;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.validation.battery.Accuracy;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import dev.conjugate.validation.score.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A way in which a run is worse than a saved one.
 *
 * @param problem its name, or {@value #OVERALL}
 * @param against the name of the saved run
 */
public record Regression(String problem, String against, String reason) {
    public static final String OVERALL = "all problems";

    /** Seconds vary with a machine's load and with starting up, which one run cannot measure. So this much is forgiven. */
    private static final double SLOWER_BY_FACTOR = 1.5;

    private static final double SLOWER_BY_SECONDS = 0.1;
    /** Counts vary with what the warm-up happens to learn. */
    private static final double MORE_COUNTS_BY_FACTOR = 1.1;
    /** With fewer effective draws, their interval is too narrow. */
    private static final double FEWEST_EFFECTIVE = 400;

    /**
     * A change in efficiency, in logs.
     *
     * @param fall what is left of it after all that is forgiven
     */
    private record Change(
            String problem, String against, Efficiency measure, double logRatio, double fall, double variance) {
        Regression asRegression() {
            return new Regression(
                    problem,
                    against,
                    "the effective draws " + measure + " fell to " + Figures.rough(100 * Math.exp(logRatio))
                            + "% of what they were");
        }
    }

    /** The falls in efficiency share the run's false-alarm level. */
    static List<Regression> find(BenchRun run, List<BenchRun> saved) {
        List<Regression> found = new ArrayList<>();
        List<Change> changes = new ArrayList<>();
        for (BenchRun before : saved) {
            for (BenchRow row : run.problems()) {
                before.outcome(row.name())
                        .filter(old -> rank(row.outcome().status()) > rank(old.status()))
                        .ifPresent(old -> found.add(new Regression(
                                row.name(),
                                before.name(),
                                "the verdict was " + old.status() + " and is "
                                        + row.outcome().status())));
            }
            for (Efficiency measure : Efficiency.values()) {
                List<Change> own = run.problems().stream()
                        .flatMap(row -> change(row.outcome(), before, measure).stream())
                        .toList();
                changes.addAll(own);
                overall(own).ifPresent(changes::add);
            }
        }
        double critical = Normal.of(0, 1).inverseSurvivalProbability(run.alpha() / Math.max(1, changes.size()));
        changes.stream()
                .filter(change -> change.fall > critical * Math.sqrt(change.variance))
                .map(Change::asRegression)
                .forEach(found::add);
        return found;
    }

    private static int rank(Status status) {
        return switch (status) {
            case PASS -> 0;
            case INCONCLUSIVE, SKIPPED -> 1;
            case ERROR -> 2;
            case FAIL -> 3;
        };
    }

    private static Optional<Change> change(Outcome outcome, BenchRun saved, Efficiency measure) {
        Optional<Round> scoredNow = testable(outcome);
        Optional<Round> scoredBefore = saved.outcome(outcome.problem()).flatMap(Regression::testable);
        if (scoredNow.isEmpty()
                || scoredBefore.isEmpty()
                || !measure.compares(scoredNow.get().cost(), scoredBefore.get().cost())) {
            return Optional.empty();
        }
        Round now = scoredNow.get();
        Round before = scoredBefore.get();
        double logRatio = Math.log(now.effectivePer(measure::spent).orElseThrow()
                / before.effectivePer(measure::spent).orElseThrow());
        double spent = measure.spent(now.cost()).orElseThrow();
        double forgiven = measure == Efficiency.PER_SECOND
                ? SLOWER_BY_FACTOR
                        * (1
                                + SLOWER_BY_SECONDS
                                        / Math.min(
                                                spent,
                                                measure.spent(before.cost()).orElseThrow()))
                : MORE_COUNTS_BY_FACTOR;
        // A shorter run spends more of its cost on warm-up: at worst, it costs as much as the longer one.
        double shorter = Math.max(
                1,
                (double) before.judgement().draws() / (double) now.judgement().draws());
        double variance = Stream.of(now, before)
                .mapToDouble(round -> Math.pow(round.accuracy().orElseThrow().relativeError(), 2))
                .sum();
        return Optional.of(new Change(
                outcome.problem(),
                saved.name(),
                measure,
                logRatio,
                -logRatio - Math.log(forgiven * shorter),
                variance));
    }

    /** The score of wrong draws depends on the length of the run, and so cannot be compared. */
    private static Optional<Round> testable(Outcome outcome) {
        return outcome.scored()
                .filter(round -> outcome.status() != Status.FAIL)
                .filter(round -> round.accuracy().map(Accuracy::effectiveDraws).orElse(0.0) >= FEWEST_EFFECTIVE);
    }

    /** The mean over problems, which shows a fall that is too small to tell on any one. */
    private static Optional<Change> overall(List<Change> changes) {
        ToDoubleFunction<ToDoubleFunction<Change>> mean =
                part -> changes.stream().mapToDouble(part).average().orElseThrow();
        return changes.size() < 2
                ? Optional.empty()
                : Optional.of(new Change(
                        OVERALL,
                        changes.get(0).against,
                        changes.get(0).measure,
                        mean.applyAsDouble(Change::logRatio),
                        mean.applyAsDouble(Change::fall),
                        mean.applyAsDouble(Change::variance) / changes.size()));
    }
}
