package dev.conjugate.sampling.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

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
     */
    public record Aim(ToDoubleFunction<Cover> cost, ToDoubleFunction<Cover> shortfall, int mostDimensions) {
        /** A proposal must be safe for short and long runs alike, which leaves a margin for this one. */
        public static Aim ofImportance(long count) {
            return new Aim(
                    cover -> cover.importanceCost(count),
                    cover -> LongStream.of(1000, 10_000, 100_000, 1_000_000, count)
                            .mapToDouble(cover::importanceCost)
                            .max()
                            .orElseThrow(),
                    300);
        }

        /** In many dimensions an adapted envelope is seldom close enough, and the refusal should be quick. */
        public static Aim ofRejection(long count, double acceptance) {
            ToDoubleFunction<Cover> cost = cover -> acceptance / cover.acceptance(cover.ceiling(count));
            return new Aim(cost, cost, 20);
        }
    }

    // Tables this even are not worth challenging with a Student t.
    private static final double EVEN = 0.7;
    // A survey is slow, so a proposal gets none while its closeness is this far below the log evidence, or below
    // another's.
    private static final double FAR_FROM_TARGET = 1.5;
    private static final double FAR_BEHIND = 0.5;
    private static final int MOST_REPAIRS = 2;
    private static final int MOST_PIECES = 12;
    // How many covariances a cloud can estimate: for one Student t, and for all the pieces of a mixture.
    private static final int MOST_COVARIANCES = 4000;
    private static final int MOST_PIECE_COVARIANCES = 800;

    private final Density target;
    private final int dimension;
    private final Outline outline;
    private final List<Pilot> pilots = new ArrayList<>();
    private final List<Cover> covers = new ArrayList<>();
    private StudentMixture students;

    private ProposalFit(Density target) {
        this.target = target;
        dimension = target.support().dimension();
        outline = new Outline(target);
        students = StudentMixture.of(target.support(), outline.modes, Math.max(3, dimension / 2.0));
    }

    /** Fits and surveys proposals until one is good enough, or else returns the best. */
    public static Cover fit(Density target, Aim aim) {
        return new ProposalFit(target).tryKinds(aim);
    }

    /** Surveys a proposal for {@code target} that is fitted to another density. */
    public static Cover following(Density target, Density other) {
        if (!target.support().equals(other.support())) {
            throw new IllegalArgumentException(
                    "the proposal's support " + other.support() + " must be that of the target, " + target.support());
        }
        return given(target, new ProposalFit(other).simple().proposer());
    }

    /** Surveys a user's proposal. Draws from a fitted proposal show mass that the user's may never come near. */
    public static Cover given(Density target, Proposer proposer) {
        List<Pilot> fitted;
        try {
            fitted = List.of(new ProposalFit(target).simple());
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
        int pieces = Math.min(MOST_PIECES, MOST_PIECE_COVARIANCES / covariances());
        return Optional.of(simple())
                .filter(pilot -> pilot.effectiveShare() > Cover.GOOD_EFFECTIVE_SHARE)
                .map(pilot -> survey(pilot, aim))
                .filter(cover -> aim.shortfall.applyAsDouble(cover) <= 1)
                .or(() -> flexible && dimension > 1 ? learn(new MapLearner(target.support()), aim) : Optional.empty())
                .or(() -> flexible && pieces > 1 ? learn(new MixtureLearner(students, pieces), aim) : Optional.empty())
                .orElseGet(() -> leastBad(aim));
    }

    private Cover leastBad(Aim aim) {
        if (covers.isEmpty()) {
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
    private Pilot simple() {
        boolean missesMode = outline.tablesMissAMode();
        Pilot first = new Pilot(target, missesMode ? students : outline.tables);
        pilots.add(first);
        if ((!missesMode && (first.evenness() > EVEN || dimension == 1)) || covariances() > MOST_COVARIANCES) {
            return first;
        }
        var learner = new MixtureLearner(students, 0);
        Optional<Pilot> adapted = adapt(first, learner, List.of());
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
            Optional<Cover> cover =
                    adapt(start, learner, gaps).filter(this::isPromising).map(pilot -> survey(pilot, aim));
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

    private Optional<Pilot> adapt(Pilot start, Learner learner, List<Site> gaps) {
        Optional<Pilot> adapted = Adaptation.run(target, start, learner, gaps);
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
