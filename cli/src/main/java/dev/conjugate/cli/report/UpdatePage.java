package dev.conjugate.cli.report;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.description.UpdateText;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.CloseUps;
import dev.conjugate.cli.report.plot.ForestPlot;
import dev.conjugate.cli.report.plot.HierarchyPlots;
import dev.conjugate.cli.report.plot.JointPlot;
import dev.conjugate.cli.report.plot.PredictivePlot;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.cli.report.plot.UpdatePlot;
import dev.conjugate.cli.result.Answer;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.validation.catalogue.Update;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The page of one exact posterior. */
public final class UpdatePage {
    /** The most rows of a forest plot. */
    static final int MOST_INTERVALS = 100;

    private static final int MOST_PLOTS = 6;

    private UpdatePage() {}

    public static Page of(UpdateResult result) {
        Answer answer = result.answer();
        Answer.Summarised first = answer.parameters().get(0);
        Digits digits = Digits.of(first.marginal());
        Interval interval = first.location().orElseThrow().interval();
        String headline = first.name() + " lies between " + digits.show(interval.lower()) + " and "
                + digits.show(interval.upper()) + ", with probability " + Digits.level(result.level());
        List<Figure> predictions = answer.outcomes().stream()
                .limit(MOST_PLOTS)
                .map(outcome -> PredictivePlot.of(outcome.law(), result.level()))
                .toList();
        return Page.of(
                "update · " + result.setting().model().name(),
                Cell.of(headline),
                UpdateText.tests(answer).toList(),
                List.of(
                        new Section(
                                "Partial pooling",
                                answer.update()
                                        .hierarchy()
                                        .map(own -> pooling(own, result.level()))
                                        .orElse(List.of())),
                        new Section("From prior to posterior", densities(answer.update(), result.level()))),
                UpdateText.of(result),
                List.of(new Section(
                        "The predictive distribution",
                        gallery(predictions, MOST_PLOTS, answer.outcomes().size(), "outcome"))));
    }

    /** Figures of at most so many things, and a note if there are more. */
    static List<Part> gallery(List<Figure> figures, int most, int all, String noun) {
        List<Part> parts = new ArrayList<>();
        if (!figures.isEmpty()) {
            if (all > most) {
                parts.add(new Part.Text("Only the first " + most + " of " + Digits.count(all, noun) + " are plotted."));
            }
            parts.add(new Gallery(figures));
        }
        return parts;
    }

    private static List<Part> pooling(Hierarchy<?> hierarchy, double level) {
        List<String> labels = hierarchy.groups().labels();
        if (labels.isEmpty()) {
            return List.of();
        }
        Figure shrinkage = HierarchyPlots.shrinkage(
                hierarchy, labels.stream().limit(MOST_INTERVALS).toList(), level);
        return gallery(List.of(shrinkage, HierarchyPlots.funnel(hierarchy)), MOST_INTERVALS, labels.size(), "group");
    }

    private static List<Part> densities(Update update, double level) {
        // The groups of a hierarchy have a plot of their own.
        List<Marginal> marginals =
                update.hierarchy().isPresent() ? update.marginals().subList(0, 2) : update.marginals();
        int[] plottable = IntStream.range(0, marginals.size())
                .filter(index -> marginals.get(index).law().isPresent())
                .toArray();
        List<Figure> figures = new ArrayList<>();
        Arrays.stream(plottable).limit(MOST_PLOTS).forEach(index -> {
            figures.add(UpdatePlot.of(update, index, level));
            figures.addAll(CloseUps.of(Quantity.of(marginals.get(index)).orElseThrow()));
        });
        if (update.posterior().conjugate() instanceof NormalPrior<?, ?> normal) {
            JointPlot.of(normal).ifPresent(figures::add);
        }
        List<Part> parts = gallery(figures, MOST_PLOTS, plottable.length, "parameter");
        if (marginals.size() > 1) {
            parts.add(new Part.Text(
                    update.prior().conjugate().isProper()
                            ? "Each density is a marginal. The likelihood is averaged over the other parameters under the prior: it is the marginal posterior divided by the marginal prior."
                            : "An improper prior has no marginals, so each posterior stands alone."));
        }
        List<Figure> intervals =
                ForestPlot.ofParameters(marginals.stream().limit(MOST_INTERVALS).toList(), level);
        parts.addAll(gallery(intervals, MOST_INTERVALS, marginals.size(), "parameter"));
        return parts;
    }
}
