package dev.conjugate.validation.bench;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import dev.conjugate.validation.score.Round;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** The rounds of one problem, each longer than the last and on a fresh seed, until one decides or no more can help. */
final class Rounds {
    /** Each round takes this share of the false-alarm level that the earlier ones left. */
    private static final double SHARE_OF_LEVEL = 1.0 / 3;
    /** The growth that the battery asks for is an estimate, and a round that just misses is wasted. */
    private static final double MARGIN = 1.3;

    private static final double LEAST_GROWTH = 2;
    /** A short run of slow chains tells little about the length that they need. */
    private static final double MOST_GROWTH = 16;
    /** A round is planned to take at most this share of the time left. */
    private static final double SHARE_OF_TIME = 0.8;
    /** A round's draws must fit in memory, with room to copy them. */
    private static final int BYTES_PER_VALUE = 3 * Double.BYTES;
    /** Chains count as stuck if this much growth hardly adds to their few effective draws. */
    private static final double GROWTH_TO_TELL_STUCK = 10;

    private static final double FEW_EFFECTIVE = 100;
    /** Every sampler takes such a seed, also with a chain's number added. */
    private static final long SEEDS = 1_000_000_000;

    private final BenchPlan plan;
    private final BenchEngine.Match match;
    private final DoubleSupplier clock;
    private final List<Round> rounds = new ArrayList<>();
    private Pace pace = Pace.UNKNOWN;
    private boolean mustPass = true;
    private int parameters;
    private double deadline;

    Rounds(BenchPlan plan, BenchEngine.Match match, DoubleSupplier clock) {
        this.plan = plan;
        this.match = match;
        this.clock = clock;
    }

    Outcome run(Battery battery, Consumer<String> progress) {
        try {
            Problem problem = match.problem().get();
            mustPass = problem.mustPass();
            parameters = problem.truth().parameters().size();
            deadline = clock.getAsDouble() + plan.timeLimit();
            return decide(battery, progress);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            return without(NoDraws.from(e));
        }
    }

    private Outcome decide(Battery battery, Consumer<String> progress) {
        if (!match.entrant().canRunAgain()) {
            play(plan.firstDraws(), battery);
            return asJudged("");
        }
        double levelLeft = battery.alpha();
        long draws = plan.firstDraws();
        while (true) {
            progress.accept(
                    String.format(Locale.ROOT, "round %d, %d x %,d draws", rounds.size() + 1, plan.chains(), draws));
            double level = SHARE_OF_LEVEL * levelLeft;
            levelLeft -= level;
            Assessment found = play(draws, new Battery(level, battery.tolerance()));
            if (found.judgement().verdict() != Verdict.INCONCLUSIVE || !Double.isFinite(found.growth())) {
                return asJudged("");
            }
            double inTime = pace.drawsWithin(SHARE_OF_TIME * (deadline - clock.getAsDouble()));
            double least = LEAST_GROWTH * (double) draws;
            Optional<String> end = stalled();
            if (end.isPresent() || Math.min(inTime, drawsInMemory()) < least) {
                return asJudged("; "
                        + end.orElse("a longer round would not fit in " + (inTime < least ? timeLimit() : "memory")));
            }
            double wanted = (double) draws * Math.min(MOST_GROWTH, MARGIN * found.growth());
            draws = (long) Math.max(least, twoDigits(Math.min(wanted, Math.min(inTime, drawsInMemory()))));
        }
    }

    private Assessment play(long draws, Battery battery) {
        int round = rounds.size() + 1;
        // It depends on the name, so that a problem draws the same whichever others are run.
        long seed = 1
                + Math.floorMod(
                        Chunks.deriveSeed(
                                Chunks.deriveSeed(plan.seed(), match.name().hashCode()), round),
                        SEEDS);
        double start = clock.getAsDouble();
        Entrant.Output output =
                match.entrant().run(new Entrant.Request(round, seed, plan.chains(), draws, deadline - start));
        double made = clock.getAsDouble();
        Entrant.Judged judged = output.judge(battery);
        double end = clock.getAsDouble();
        double sampling = Math.min(made - start, judged.cost().seconds().orElse(Double.POSITIVE_INFINITY));
        pace = pace.after(draws, end - start, sampling + end - made);
        Assessment found = needingWidth(judged.assessment(), battery.tolerance());
        rounds.add(new Round(seed, draws, battery.alpha(), found.judgement(), found.accuracy(), judged.cost()));
        return found;
    }

    /**
     * Samplers such as NUTS estimate means far better than variances. So a PASS needs the scale score to be resolved as
     * finely as the location score: an error in an sd of the tolerance over the root of 2.
     */
    private static Assessment needingWidth(Assessment found, double tolerance) {
        Judgement judgement = found.judgement();
        double needed = tolerance / Math.sqrt(2);
        double shortfall = Math.pow(judgement.widthResolution() / needed, 2);
        if (judgement.verdict() == Verdict.INCONCLUSIVE && shortfall > found.growth() && Double.isFinite(shortfall)) {
            return new Assessment(judgement, shortfall, found.accuracy());
        }
        if (judgement.verdict() != Verdict.PASS || shortfall <= 1) {
            return found;
        }
        String reason = "an sd would have to be " + Figures.rough(100 * judgement.widthResolution())
                + "% off to be caught, and the tolerance asks for " + Figures.rough(100 * needed) + "%; about "
                + Figures.rough(1.05 * shortfall * (double) judgement.draws()) + " draws would do";
        return new Assessment(judgement.restated(Verdict.INCONCLUSIVE, reason), shortfall, found.accuracy());
    }

    /** Why growing has proved useless, if it has. */
    private Optional<String> stalled() {
        Judgement latest = latest();
        long asked = rounds.get(rounds.size() - 1).drawsPerChain();
        // Half of an ensemble may be taken for warm-up, so only more than twice as many must show.
        if (rounds.stream()
                .anyMatch(earlier -> asked > 2 * earlier.drawsPerChain()
                        && latest.draws() <= earlier.judgement().draws())) {
            return Optional.of("the sampler gave no more draws when asked for more");
        }
        double growth =
                (double) latest.draws() / (double) rounds.get(0).judgement().draws();
        boolean isStuck = growth >= GROWTH_TO_TELL_STUCK
                && latest.effectiveDraws() < FEW_EFFECTIVE
                && latest.effectiveDraws() < 1.5 * rounds.get(0).judgement().effectiveDraws();
        return isStuck
                ? Optional.of("but " + Figures.rough(growth)
                        + " times the draws were worth no more, so the chains seem stuck")
                : Optional.empty();
    }

    private double drawsInMemory() {
        double values = (double) Runtime.getRuntime().maxMemory() / BYTES_PER_VALUE;
        // An ensemble may have more walkers than chains were asked for.
        double chains = (double) latest().draws()
                / (double) rounds.get(rounds.size() - 1).drawsPerChain();
        return Math.min(BenchPlan.MOST_DRAWS, values / Math.max(chains, plan.chains()) / parameters);
    }

    private static double twoDigits(double number) {
        double unit = Math.pow(10, Math.max(0, Math.floor(Math.log10(number)) - 1));
        return Math.floor(number / unit) * unit;
    }

    private Outcome without(NoDraws end) {
        String round = rounds.isEmpty() ? "" : "in round " + (rounds.size() + 1) + ", ";
        return switch (end.why()) {
            case DECLINED -> outcome(Status.SKIPPED, round + end.reason(), List.of());
            case BROKEN -> outcome(Status.ERROR, round + end.reason(), end.details());
            // A sampler that has finished a shorter round may just be slower than it seemed.
            case OUT_OF_TIME ->
                rounds.isEmpty()
                        ? outcome(Status.ERROR, end.reason() + " at " + timeLimit(), end.details())
                        : outcome(
                                Status.INCONCLUSIVE,
                                latest().reason() + "; " + round + end.reason() + " at " + timeLimit(),
                                end.details());
        };
    }

    private Outcome asJudged(String remark) {
        return outcome(Status.of(latest().verdict()), latest().reason() + remark, List.of());
    }

    private Outcome outcome(Status status, String reason, List<String> details) {
        return new Outcome(match.name(), status, reason, mustPass, rounds, details);
    }

    private Judgement latest() {
        return rounds.get(rounds.size() - 1).judgement();
    }

    private String timeLimit() {
        return "the time limit of "
                + BigDecimal.valueOf(plan.timeLimit()).stripTrailingZeros().toPlainString() + " s";
    }
}
