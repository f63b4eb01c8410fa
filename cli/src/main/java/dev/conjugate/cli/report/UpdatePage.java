package dev.conjugate.cli.report;

import dev.conjugate.cli.report.page.Cell;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.page.Section;
import dev.conjugate.cli.report.plot.Digits;
import dev.conjugate.cli.report.plot.ForestPlot;
import dev.conjugate.cli.report.plot.JointPlot;
import dev.conjugate.cli.report.plot.PredictivePlot;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.cli.report.plot.UpdatePlot;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The page of one exact posterior. */
record UpdatePage(
        Belief prior, Belief posterior, OptionalDouble logEvidence, List<Prediction> predictions, double level) {
    private static final int MOST_PLOTS = 6;
    private static final int MOST_HYPERPARAMETERS = 8;

    Page page() {
        List<Marginal> marginals = posterior.conjugate().marginals();
        Quantity first = Quantity.of(marginals.get(0)).orElseThrow();
        String headline = first.name() + " lies between "
                + first.show(first.interval(level).lower()) + " and "
                + first.show(first.interval(level).upper()) + ", with probability " + Digits.percent(level);
        String evidence = logEvidence.isPresent()
                ? "The log evidence is " + Digits.of(logEvidence.getAsDouble(), 1) + "."
                : "The prior is improper, so there is no evidence.";
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("From prior to posterior", plots(marginals)));
        sections.add(new Section("Posterior", summary(marginals)));
        if (!predictions.isEmpty()) {
            sections.add(new Section("The next observation", predictive()));
        }
        return new Page(
                "conjugate update · " + posterior.model().name(),
                Optional.empty(),
                headline,
                List.of("Prior: " + describe(prior) + ".", "Posterior: " + describe(posterior) + ".", evidence),
                sections);
    }

    private List<Part> plots(List<Marginal> marginals) {
        List<Integer> plottable = IntStream.range(0, marginals.size())
                .filter(index -> marginals.get(index).law().isPresent())
                .boxed()
                .toList();
        List<Figure> figures = new ArrayList<>();
        Lists.head(plottable, MOST_PLOTS).forEach(index -> figures.add(UpdatePlot.of(prior, marginals, index, level)));
        if (posterior.conjugate() instanceof NormalPrior<?, ?> normal) {
            JointPlot.of(normal).ifPresent(figures::add);
        }
        List<Part> parts = new ArrayList<>(
                Lists.noteOfCut(MOST_PLOTS, plottable.size(), "densities").toList());
        parts.add(new Part.Gallery(figures));
        if (marginals.size() > 1) {
            parts.add(new Part.Text(
                    prior.conjugate().isProper()
                            ? "Each density is a marginal. The likelihood is averaged over the other parameters under the prior: it is the marginal posterior divided by the marginal prior."
                            : "An improper prior has no marginals, so each posterior stands alone."));
        }
        return parts;
    }

    private List<Part> summary(List<Marginal> marginals) {
        List<Part> parts = new ArrayList<>();
        List<Figure> intervals = ForestPlot.ofParameters(Lists.head(marginals, Lists.MOST_ROWS), level);
        if (!intervals.isEmpty()) {
            parts.add(new Part.Gallery(intervals));
        }
        parts.addAll(Lists.table(
                List.of("Parameter", "Mean", "Sd", "Median", intervalName()), marginals, "parameters", this::row));
        return parts;
    }

    private List<Cell> row(Marginal marginal) {
        Optional<Quantity> law = Quantity.of(marginal);
        return Cell.row(
                marginal.name(),
                Digits.of(marginal.mean(), marginal.sd()),
                Digits.of(marginal.sd()),
                law.map(known -> known.show(known.median())).orElse(""),
                law.map(known -> known.show(known.interval(level))).orElse("no closed form"));
    }

    private List<Part> predictive() {
        List<Part> parts = new ArrayList<>(
                Lists.noteOfCut(MOST_PLOTS, predictions.size(), "distributions").toList());
        parts.add(new Part.Gallery(Lists.head(predictions, MOST_PLOTS).stream()
                .map(prediction -> PredictivePlot.of(prediction, level))
                .toList()));
        parts.addAll(Lists.table(
                List.of("Outcome", "Mean", "Sd", intervalName()), predictions, "outcomes", prediction -> {
                    Interval interval = prediction.interval(level);
                    double sd = prediction.standardDeviation();
                    return Cell.row(
                            prediction.name(),
                            Digits.of(prediction.mean(), sd),
                            Digits.of(sd),
                            prediction instanceof Prediction.OfReal real
                                    ? Quantity.of(real.name(), real.law()).show(interval)
                                    : Digits.whole(interval.lower()) + " to " + Digits.whole(interval.upper()));
                }));
        return parts;
    }

    private String intervalName() {
        return Digits.percent(level) + " interval";
    }

    private static String precisely(double value) {
        return Digits.of(value, Math.min(1, Math.abs(value) / 100));
    }

    private static String describe(Belief belief) {
        if (!belief.conjugate().isProper()) {
            return "improper";
        }
        Map<String, Object> all = belief.hyperparameters().asMap();
        List<String> numbers = all.entrySet().stream()
                .filter(entry -> entry.getValue() instanceof Double)
                .limit(MOST_HYPERPARAMETERS)
                .map(entry -> entry.getKey() + " = " + precisely((Double) entry.getValue()))
                .toList();
        return String.join(", ", numbers) + (numbers.size() < all.size() ? ", and others" : "");
    }
}
