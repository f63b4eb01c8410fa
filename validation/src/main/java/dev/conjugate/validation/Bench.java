package dev.conjugate.validation;

import dev.conjugate.sampling.Sampler;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.bench.BenchEngine;
import dev.conjugate.validation.bench.BenchPlan;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.score.BenchResult;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Validates and scores a sampler on many problems, as {@code conjugate bench} does for a program:
 *
 * <pre>{@code Bench.of("basic").run(sampler).assertPassed();}</pre>
 *
 * A run that is too short to decide is repeated longer, on fresh seeds. An exception or a hang affects only its problem.
 * Immutable.
 */
public final class Bench {
    private record Entry(String name, Supplier<Problem> problem) {}

    private final List<Entry> entries;
    private final BenchPlan plan;
    private final Consumer<String> progress;

    private Bench(List<Entry> entries, BenchPlan plan, Consumer<String> progress) {
        this.entries = entries;
        this.plan = plan;
        this.progress = progress;
    }

    /** The built-in problems of these names and tiers. None means {@code basic} and {@code hard}. */
    public static Bench of(String... namesAndTiers) {
        return ofEntries(ProblemList.select(List.of(namesAndTiers)).stream()
                .map(named -> new Entry(named.name(), named::problem)));
    }

    /** One built-in problem, on which to try a sampler by hand through its {@link LogDensity}. */
    public static Problem problem(String name) {
        return ProblemList.named(name).problem();
    }

    /** Problems of your own. */
    public static Bench of(List<Problem> problems) {
        return ofEntries(problems.stream()
                .map(own -> new Entry(own.name() + (own.variant().isEmpty() ? "" : ", " + own.variant()), () -> own)));
    }

    private static Bench ofEntries(Stream<Entry> entries) {
        System.Logger log = System.getLogger(Bench.class.getName());
        return new Bench(entries.toList(), BenchPlan.DEFAULT, line -> log.log(System.Logger.Level.INFO, line));
    }

    /** The number of chains, 16 by default, and the draws of each in the first round, 1,000 by default. */
    public Bench withChains(int chains, long firstDraws) {
        return with(new BenchPlan(chains, firstDraws, plan.timeLimit(), plan.battery(), plan.seed()));
    }

    /** For all rounds of one problem. It is two minutes by default. */
    public Bench withTimeLimit(Duration limit) {
        double seconds = (double) limit.toMillis() / 1000;
        return with(new BenchPlan(plan.chains(), plan.firstDraws(), seconds, plan.battery(), plan.seed()));
    }

    /** The false-alarm level of the whole run, 0.001 by default, and the resolution that a PASS needs, 0.05 sd by default. */
    public Bench withBattery(Battery battery) {
        return with(new BenchPlan(plan.chains(), plan.firstDraws(), plan.timeLimit(), battery, plan.seed()));
    }

    public Bench withSeed(long seed) {
        return with(new BenchPlan(plan.chains(), plan.firstDraws(), plan.timeLimit(), plan.battery(), seed));
    }

    /** Who gets a line as each round starts and as each problem ends. By default they go to the {@link System.Logger}. */
    public Bench withProgress(Consumer<String> listener) {
        return new Bench(entries, plan, listener);
    }

    /** Runs a sampler of Markov chains, whose gradients and densities are counted. */
    public BenchResult run(ChainSampler sampler) {
        return enter(problem -> JvmEntrants.ofChains(sampler, problem));
    }

    /** Runs a sampler that takes a whole target and may return draws of any kind. It is asked for chains times draws. */
    public BenchResult runOnTargets(Sampler sampler) {
        return enter(problem -> JvmEntrants.ofTarget(sampler, problem));
    }

    private BenchResult enter(Function<Supplier<Problem>, Entrant> entrant) {
        return new BenchEngine(plan, progress)
                .run(entries.stream()
                        .map(entry -> new BenchEngine.Match(entry.name, entry.problem, entrant.apply(entry.problem)))
                        .toList());
    }

    private Bench with(BenchPlan changed) {
        return new Bench(entries, changed, progress);
    }
}
