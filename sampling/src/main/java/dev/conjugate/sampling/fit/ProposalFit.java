package dev.conjugate.sampling.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Fits a proposal from a density alone. It tries ever more flexible kinds, and stops at the first that its survey finds good
 * enough: tables along the axes through the mode, a Student t for each mode, a triangular map, and a mixture of many t laws.
 */
public final class ProposalFit {
    /**
     * What a sampler wants of a proposal.
     *
     * @param cost of using a proposal for this run; the least is chosen
     * @param shortfall up to 1 if a proposal is good enough to end the search
     * @param mostDimensions beyond which the flexible kinds are not worth their time
     * @param work the size of the {@link Budget}
     * @param screen throws if a pilot alone shows that its proposal cannot serve, which spares the survey
     */
    public record Aim(
            ToDoubleFunction<Cover> cost,
            ToDoubleFunction<Cover> shortfall,
            int mostDimensions,
            double work,
            Consumer<Pilot> screen) {
        /** A proposal must be safe for short and long runs alike, which leaves a margin for this one. */
        public static Aim ofImportance(long count) {
            return new Aim(
                    cover -> cover.importanceCost(count),
                    cover -> LongStream.of(1000, 10_000, 100_000, 1_000_000, count)
                            .mapToDouble(cover::importanceCost)
                            .max()
                            .orElseThrow(),
                    300,
                    LONG_FIT,
                    Aim::requireEffectiveDraws);
        }

        private static void requireEffectiveDraws(Pilot pilot) {
            double effective = pilot.effectiveShare() * pilot.count();
            if (effective < FEWEST_EFFECTIVE) {
                throw new FitException(String.format(
                        Locale.ROOT,
                        "the proposal does not cover the density: the best that the fit found within its limit of work made %.0f effective draws out of %d; try fewer parameters, or ones in which the density is closer to a Normal",
                        effective,
                        pilot.count()));
            }
        }

        /** In many dimensions an adapted envelope is seldom close enough, and the refusal should be quick. */
        public static Aim ofRejection(long count, double acceptance, DoubleConsumer checkAcceptance) {
            ToDoubleFunction<Cover> cost = cover -> acceptance / cover.acceptance(cover.ceiling(count));
            return new Aim(
                    cost,
                    cost,
                    20,
                    SHORT_FIT,
                    pilot -> checkAcceptance.accept(Math.exp(pilot.logMeanWeight() - pilot.largestLogWeight())));
        }
    }

    // Budgets of about ten seconds and one, if the density itself is cheap.
    private static final double LONG_FIT = 2e8;
    private static final double SHORT_FIT = 2.5e7;
    // If the weights under the tables are this even, no Student t is tried.
    private static final double EVEN = 0.7;
    // A survey is slow, so it is put off for a proposal whose closeness is far below the log evidence, or behind
    // that of another proposal.
    private static final double FAR_FROM_TARGET = 1.5;
    private static final double FAR_BEHIND = 0.5;
    private static final int FEWEST_EFFECTIVE = 10;
    // In more dimensions a map learns faster than a Student t, which then gets only a few rounds.
    private static final int FEW_DIMENSIONS = 20;
    private static final int FEW_ROUNDS = 2;
    private static final int MOST_REPAIRS = 2;
    private static final int MOST_PIECES = 12;
    // The most entries of covariance matrices that a cloud can estimate: for one Student t, and for a whole mixture.
    private static final int MOST_COVARIANCES = 4000;
    private static final int MOST_PIECE_COVARIANCES = 800;

    private final Density target;
    private final int dimension;
    private final Outline outline;
    private final Budget budget;
    private final List<Pilot> pilots = new ArrayList<>();
    private final List<Cover> covers = new ArrayList<>();
    private StudentMixture students;

    private ProposalFit(Density target, double work) {
        dimension = target.support().dimension();
        budget = new Budget(work, dimension);
        this.target = budget.charging(target);
        outline = new Outline(target);
        students = studentsIn(outline.modes);
    }

    /** Fits and surveys proposals until one is good enough, or else returns the best. */
    public static Cover fit(Density target, Aim aim) {
        return new ProposalFit(target, aim.work).tryKinds(aim);
    }

    /** Surveys a proposal for {@code target} that is fitted to another density. */
    public static Cover following(Density target, Density other) {
        if (!target.support().equals(other.support())) {
            throw new IllegalArgumentException(
                    "the proposal's support " + other.support() + " must be that of the target, " + target.support());
        }
        return given(
                target,
                new ProposalFit(other, LONG_FIT).simple(Adaptation.MOST_ROUNDS).proposer());
    }

    /** Surveys a user's proposal. Draws from a fitted proposal show mass that the user's may never come near. */
    public static Cover given(Density target, Proposer proposer) {
        List<Pilot> fitted;
        try {
            fitted = List.of(new ProposalFit(target, LONG_FIT).simple(Adaptation.MOST_ROUNDS));
        } catch (FitException unfit) {
            // The user may have brought a proposal because none can be fitted.
            fitted = List.of();
        }
        return Cover.survey(target, new Pilot(target, proposer), fitted).checkedAgainst(target, fitted);
    }

    private Cover tryKinds(Aim aim) {
        if (outline.ofExactTables.isPresent()) {
            return new Cover(outline.ofExactTables.get(), List.of());
        }
        boolean flexible = dimension <= aim.mostDimensions;
        // Many modes already make a flexible mixture, and more parts would only make it slow.
        int pieces =
                outline.modes.size() > MOST_PIECES ? 0 : Math.min(MOST_PIECES, MOST_PIECE_COVARIANCES / covariances());
        int rounds = flexible && dimension > FEW_DIMENSIONS ? FEW_ROUNDS : Adaptation.MOST_ROUNDS;
        return surveyIfGood(simple(rounds), aim)
                .or(() -> flexible ? withPartForGaps(aim) : Optional.empty())
                .or(() -> flexible && dimension > 1 ? learn(new MapLearner(target.support()), aim) : Optional.empty())
                .or(() -> flexible && pieces > 1 ? learn(new MixtureLearner(students, pieces), aim) : Optional.empty())
                .orElseGet(() -> leastBad(aim));
    }

    /**
     * Tables may suit all that their pilot saw and yet miss much mass that has no peak of its own, such as the wide base of a
     * spike. One more Student t then starts where the survey found that mass.
     */
    private Optional<Cover> withPartForGaps(Aim aim) {
        List<Site> gaps = covers.stream()
                .filter(cover ->
                        cover.proposer().equals(outline.tables) && cover.pilot().effectiveShare() > EVEN)
                .flatMap(cover -> cover.gaps().stream())
                .toList();
        if (gaps.isEmpty()) {
            return Optional.empty();
        }
        Frame first = outline.tables.frame();
        Frame atGaps = first.movedTo(Cloud.of(first.centres(), gaps), Columns.filled(gaps.size(), 1));
        var both = studentsIn(
                Stream.concat(outline.modes.stream(), Stream.of(atGaps)).toList());
        Pilot start;
        try {
            start = new Pilot(target, both);
        } catch (FitException tooWide) {
            return Optional.empty();
        }
        return adapt(start, new MixtureLearner(both, 0), List.of(), Adaptation.MOST_ROUNDS)
                .flatMap(pilot -> surveyIfGood(pilot, aim));
    }

    private StudentMixture studentsIn(List<Frame> frames) {
        return StudentMixture.of(target.support(), frames, Math.max(3, dimension / 2.0));
    }

    /** Empty unless both the pilot and then its survey show that the proposal is good enough. */
    private Optional<Cover> surveyIfGood(Pilot pilot, Aim aim) {
        return Optional.of(pilot)
                .filter(unused -> pilot.effectiveShare() > Cover.GOOD_EFFECTIVE_SHARE)
                .map(unused -> survey(pilot, aim))
                .filter(cover -> aim.shortfall.applyAsDouble(cover) <= 1);
    }

    private Cover leastBad(Aim aim) {
        if (covers.isEmpty()) {
            aim.screen.accept(closest());
            survey(closest(), aim);
        }
        Comparator<Cover> byCost = Comparator.comparingDouble(aim.cost);
        return covers.stream()
                .sorted(byCost)
                .limit(2)
                .map(this::crossChecked)
                .min(byCost)
                .orElseThrow();
    }

    private int covariances() {
        return dimension * (dimension + 1) / 2;
    }

    /** The tables, or a Student t for each mode. */
    private Pilot simple(int mostRounds) {
        boolean missesMode = outline.tablesMissAMode();
        Pilot first = new Pilot(target, missesMode ? students : outline.tables);
        pilots.add(first);
        if ((!missesMode && (first.evenness() > EVEN || dimension == 1)) || covariances() > MOST_COVARIANCES) {
            return first;
        }
        var learner = new MixtureLearner(students, 0);
        Optional<Pilot> adapted = adapt(first, learner, List.of(), mostRounds);
        students = learner.mixture();
        // Tables are faster to draw from, so the t must do clearly better.
        // Tables that miss a part of the mass can have even weights on the rest.
        return adapted.filter(pilot ->
                        pilot.evenness() > 1.2 * first.evenness() || pilot.closeness() > first.closeness() + 0.1)
                .orElse(first);
    }

    /** Adapts a proposal, and then adapts it further to the gaps that its surveys find. Empty if it is never good enough. */
    private Optional<Cover> learn(Learner learner, Aim aim) {
        List<Site> gaps = new ArrayList<>();
        Pilot start = closest();
        double before = Double.POSITIVE_INFINITY;
        for (int repair = 0; repair <= MOST_REPAIRS; repair++) {
            Optional<Cover> cover = adapt(start, learner, gaps, Adaptation.MOST_ROUNDS)
                    .filter(this::isPromising)
                    .map(pilot -> survey(pilot, aim));
            if (cover.isEmpty()) {
                break;
            }
            double shortfall = aim.shortfall.applyAsDouble(cover.get());
            if (shortfall <= 1) {
                return cover;
            }
            if (shortfall > before) {
                break;
            }
            before = shortfall;
            gaps.addAll(cover.get().gaps());
            start = cover.get().pilot();
        }
        return Optional.empty();
    }

    private Optional<Pilot> adapt(Pilot start, Learner learner, List<Site> gaps, int mostRounds) {
        Optional<Pilot> adapted = Adaptation.run(target, start, learner, gaps, budget, mostRounds);
        adapted.ifPresent(pilots::add);
        return adapted;
    }

    private boolean isPromising(Pilot pilot) {
        return pilot.closeness()
                > Math.max(pilot.logMeanWeight() - FAR_FROM_TARGET, closest().closeness() - FAR_BEHIND);
    }

    private Cover survey(Pilot pilot, Aim aim) {
        Cover cover = Cover.survey(target, pilot, List.of());
        covers.add(cover);
        return aim.shortfall.applyAsDouble(cover) <= 1 ? crossChecked(cover) : cover;
    }

    /** Other pilots may have met mass that the survey did not. */
    private Cover crossChecked(Cover cover) {
        return cover.checkedAgainst(
                target,
                pilots.stream().filter(other -> !other.equals(cover.pilot())).toList());
    }

    private Pilot closest() {
        return Collections.max(pilots, Comparator.comparingDouble(Pilot::closeness));
    }
}
