package dev.conjugate.validation.battery;

import dev.conjugate.validation.binning.Cells;
import dev.conjugate.validation.problem.Pivot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what failed checks mean, in the user's terms. */
final class Diagnosis {
    private static final int MOST_SYMPTOMS = 3;
    private static final String[] ORDER_NAMES = {"", "location", "scale", "skew", "tails"};
    // The cells end near four sds, so larger shifts all look alike.
    private static final double LARGEST_MEASURABLE_SHIFT = 2.5;

    private record Symptom(String text, double strength) {}

    private final Findings checks;
    private final List<Pivot> pivots;
    private final double alpha;

    Diagnosis(Findings checks, List<Pivot> pivots, double alpha) {
        this.checks = checks;
        this.pivots = pivots;
        this.alpha = alpha;
    }

    /** The name of the check with the least p-value. */
    String worstCheck() {
        Score score = checks.worstScore().score();
        if (checks.worstScore().p() <= Math.min(checks.region.p(), checks.farOut.p())) {
            return score.isProduct()
                    ? "dependence of " + name(score.pivot()) + " and " + name(score.otherPivot())
                    : ORDER_NAMES[score.order()] + " of " + name(score.pivot());
        }
        return checks.region.p() <= checks.farOut.p()
                ? "regions of " + name(checks.region.region().pivot())
                : "extremes of " + name(checks.farOut.pivot());
    }

    /** The plainest account of the checks that failed. */
    String explain() {
        List<Symptom> symptoms = new ArrayList<>();
        for (Findings.ScoreCheck check : checks.scores) {
            if (check.p() <= alpha) {
                symptom(check).ifPresent(symptoms::add);
            }
        }
        if (symptoms.isEmpty()) {
            return checks.region.p() <= alpha
                    ? region()
                    : checks.farOut.p() <= alpha ? farOut() : "the " + worstCheck() + " is wrong";
        }
        return symptoms.stream()
                .sorted(Comparator.comparingDouble(symptom -> -symptom.strength))
                .map(Symptom::text)
                .distinct()
                .limit(MOST_SYMPTOMS)
                .collect(Collectors.joining("; "));
    }

    String farOut() {
        double tail = checks.farOut.tail();
        return "a draw of " + name(checks.farOut.pivot())
                + " lies too far out: the exact probability of going that far is "
                + (tail > 1e-300 ? Figures.rough(tail) : "all but zero");
    }

    // A shift also changes the scale, skew and tail scores. So a score is reported only for the part that the scores of
    // lower order do not explain.
    private Optional<Symptom> symptom(Findings.ScoreCheck check) {
        Score score = check.score();
        String name = name(score.pivot());
        boolean descending = pivots.get(score.pivot()).descending();
        double shift = single(score.pivot(), 1).mean();
        double excess = check.mean();
        String text;
        if (score.isProduct()) {
            excess -= single(score.pivot(), score.order()).mean()
                    * single(score.otherPivot(), score.otherOrder()).mean();
            text = name + " and " + name(score.otherPivot()) + " are not dependent as they should be";
            // A large shift makes the products much noisier than their standard error assumes, so ignore them then.
            boolean farOff = Math.max(
                            Math.abs(shift),
                            Math.abs(single(score.otherPivot(), 1).mean()))
                    > 0.5;
            excess = farOff ? 0 : excess;
        } else if (score.order() == 1) {
            String amount = Math.abs(shift) > LARGEST_MEASURABLE_SHIFT ? "more than 2" : Figures.rough(Math.abs(shift));
            return Optional.of(new Symptom(
                    name + " is " + amount + " sd too " + ((shift > 0) != descending ? "high" : "low"),
                    Math.abs(shift) / check.error()));
        } else if (score.order() == 2) {
            excess = Math.abs(shift) > 1.5 ? 0 : excess - shift * shift / Math.sqrt(2);
            double ratio = Math.sqrt(Math.max(0, 1 + Math.sqrt(2) * excess));
            text = ratio > 2
                    ? name + " is more than twice too wide"
                    : name + " is " + Figures.rough(100 * Math.abs(ratio - 1)) + "% too "
                            + (ratio > 1 ? "wide" : "narrow");
        } else if (single(score.pivot(), 1).p() <= alpha
                || single(score.pivot(), 2).p() <= alpha) {
            return Optional.empty();
        } else {
            text = score.order() == 3
                    ? name + " is skewed too far towards " + ((excess > 0) != descending ? "high" : "low") + " values"
                    : "the tails of " + name + " are too " + (excess > 0 ? "heavy" : "light");
        }
        double strength = Math.abs(excess) / check.error();
        return strength > 3 ? Optional.of(new Symptom(text, strength)) : Optional.empty();
    }

    private String region() {
        Observed.Region region = checks.region.region();
        double from = region.first() == 0 ? 0 : Cells.massUpTo(region.first() - 1);
        double to = Cells.massUpTo(region.last());
        double observed = checks.region.observed();
        double exact = checks.region.exact();
        boolean descending = pivots.get(region.pivot()).descending();
        String where;
        if (from == 0) {
            boolean complement = to > 0.5;
            observed = complement ? 1 - observed : observed;
            exact = complement ? 1 - exact : exact;
            where = "in its " + (complement != descending ? "top " : "bottom ") + Figures.rough(100 * exact) + "%";
        } else {
            where = String.format(
                    Locale.ROOT,
                    "near its %.4g%% quantile",
                    100 * (descending ? 1 - (from + to) / 2 : (from + to) / 2));
        }
        return name(region.pivot()) + " has "
                + (observed == 0 ? "no draws" : Figures.rough(observed / exact) + " times the mass it should") + " "
                + where;
    }

    private Findings.ScoreCheck single(int pivot, int order) {
        return checks.scores.get(pivot * Score.ORDERS + order - 1);
    }

    private String name(int pivot) {
        return pivots.get(pivot).name();
    }
}
