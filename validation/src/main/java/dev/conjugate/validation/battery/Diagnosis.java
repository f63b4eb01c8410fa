package dev.conjugate.validation.battery;

import dev.conjugate.validation.binning.Cells;
import dev.conjugate.validation.problem.Pivot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
    private final Check<Region> region;

    Diagnosis(Findings checks, List<Pivot> pivots, double alpha) {
        this.checks = checks;
        this.pivots = pivots;
        this.alpha = alpha;
        region = Collections.min(checks.regions, Comparator.comparingDouble(Check::p));
    }

    /** The name of the check with the least p-value. */
    String worstCheck() {
        Check<Score> worst = Collections.min(
                checks.scores,
                Comparator.<Check<Score>>comparingDouble(Check::p)
                        .thenComparingDouble(check -> -Math.abs(check.observed()) / check.error()));
        Score score = worst.feature();
        if (worst.p() <= Math.min(region.p(), checks.farOut.p())) {
            return score.isProduct()
                    ? "dependence of " + name(score.pivot()) + " and " + name(score.otherPivot())
                    : ORDER_NAMES[score.order()] + " of " + name(score.pivot());
        }
        return region.p() <= checks.farOut.p()
                ? "regions of " + name(region.feature().pivot())
                : "extremes of " + name(checks.farOut.feature());
    }

    /** The plainest account of the checks that failed. */
    String explain() {
        List<Symptom> symptoms = new ArrayList<>();
        for (Check<Score> check : checks.scores) {
            if (check.p() <= alpha) {
                (check.feature().isPooled() ? pooledSymptom(check) : symptom(check)).ifPresent(symptoms::add);
            }
        }
        if (symptoms.isEmpty()) {
            return region.p() <= alpha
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
        double tail = checks.farOut.observed();
        return "a draw of " + name(checks.farOut.feature())
                + " lies too far out: the exact probability of going that far is "
                + (tail > 1e-300 ? Figures.rough(tail) : "all but zero");
    }

    // A shift also changes the scale, skew and tail scores. So a score is reported only for the part that the scores of
    // lower order do not explain.
    private Optional<Symptom> symptom(Check<Score> check) {
        Score score = check.feature();
        String name = name(score.pivot());
        boolean descending = pivots.get(score.pivot()).descending();
        double shift = single(score.pivot(), 1).observed();
        double excess = check.observed();
        String text;
        if (score.isProduct()) {
            excess -= single(score.pivot(), score.order()).observed()
                    * single(score.otherPivot(), score.otherOrder()).observed();
            text = name + " and " + name(score.otherPivot()) + " are not dependent as they should be";
            // A large shift makes the products much noisier than their standard error assumes, so ignore them then.
            boolean farOff = Math.max(
                            Math.abs(shift),
                            Math.abs(single(score.otherPivot(), 1).observed()))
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

    /** A pooled score is reported unless a few pivots, or a pooled score of lower order, explain it. */
    private Optional<Symptom> pooledSymptom(Check<Score> check) {
        int order = check.feature().order();
        long failed = IntStream.range(0, pivots.size())
                .filter(k -> IntStream.rangeClosed(1, order)
                        .anyMatch(lower -> single(k, lower).p() <= alpha))
                .count();
        boolean isExplained = checks.scores.stream()
                .anyMatch(other -> other.feature().isPooled() && other.feature().order() < order && other.p() <= alpha);
        if (isExplained || (failed > 0 && (failed <= MOST_SYMPTOMS || order != 2))) {
            return Optional.empty();
        }
        double each = check.observed() / Math.sqrt(pivots.size());
        double ratio = Math.sqrt(Math.max(0, 1 + Math.sqrt(2) * each));
        String text = switch (order) {
            case 1 -> "shifted by " + Figures.rough(Math.abs(each)) + " sd";
            case 2 -> Figures.rough(100 * Math.abs(ratio - 1)) + "% too " + (ratio > 1 ? "wide" : "narrow");
            case 3 -> "wrongly skewed";
            default -> "too " + (each > 0 ? "heavy" : "light") + " in their tails";
        };
        return Optional.of(
                new Symptom("on average, the parameters are " + text, Math.abs(check.observed()) / check.error()));
    }

    private String region() {
        Region cells = region.feature();
        double from = cells.first() == 0 ? 0 : Cells.massUpTo(cells.first() - 1);
        double to = Cells.massUpTo(cells.last());
        double observed = region.observed();
        double exact = cells.exactMass();
        boolean descending = pivots.get(cells.pivot()).descending();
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
        return name(cells.pivot()) + " has "
                + (observed == 0 ? "no draws" : Figures.rough(observed / exact) + " times the mass it should") + " "
                + where;
    }

    private Check<Score> single(int pivot, int order) {
        return checks.scores.get(pivot * Score.ORDERS + order - 1);
    }

    private String name(int pivot) {
        return pivot == Score.ALL ? "all parameters" : pivots.get(pivot).name();
    }
}
