package dev.conjugate.validation.bench;

import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Runs a sampler on problems, one at a time so that their times do not disturb each other. */
public final class BenchEngine {
    /** A problem, which is built when its turn comes, and the sampler that is set to it. */
    public record Match(String name, Supplier<Problem> problem, Entrant entrant) {}

    private final BenchPlan plan;
    private final Consumer<String> progress;
    private final DoubleSupplier clock;

    /** An engine that gives {@code progress} a line as each round starts and as each problem ends. */
    public BenchEngine(BenchPlan plan, Consumer<String> progress) {
        this(plan, progress, () -> (double) System.nanoTime() / 1e9);
    }

    /** @param clock in seconds */
    BenchEngine(BenchPlan plan, Consumer<String> progress, DoubleSupplier clock) {
        this.plan = plan;
        this.progress = progress;
        this.clock = clock;
    }

    /** The problems split the false-alarm level evenly. */
    public BenchResult run(List<Match> matches) {
        if (matches.isEmpty()) {
            throw new IllegalArgumentException("a bench needs at least one problem");
        }
        Battery battery = plan.battery().split(matches.size());
        List<Outcome> outcomes = new ArrayList<>();
        for (Match match : matches) {
            String label = "[" + (outcomes.size() + 1) + "/" + matches.size() + "] " + match.name() + ": ";
            Outcome outcome = new Rounds(plan, match, clock).run(battery, line -> progress.accept(label + line));
            progress.accept(label
                    + outcome.status()
                    + (outcome.status() == Outcome.Status.PASS ? "" : ": " + outcome.reason()));
            outcomes.add(outcome);
        }
        return new BenchResult(outcomes);
    }
}
