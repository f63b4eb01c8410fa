package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.sampling.parallel.Chunks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** What pooling does to the groups, and the shape that makes a hierarchy hard to sample. */
public final class HierarchyPlots {
    private static final int MOST_DOTS = 1200;
    // A draw has a value for every group, so many groups get fewer dots, made a few at a time.
    private static final int FEWEST_DOTS = 200;
    private static final int MOST_VALUES = 20_000_000;
    private static final int BLOCK = 8;

    private HierarchyPlots() {}

    /** A row for each of these groups: its raw estimate, joined to its posterior median and interval. */
    public static Figure shrinkage(Hierarchy<?> hierarchy, List<String> labels, double level) {
        String name = hierarchy.groupParameter();
        List<Quantity> rows = labels.stream()
                .map(label -> Quantity.of(label, hierarchy.group(label)))
                .toList();
        double[] raw = labels.stream().mapToDouble(hierarchy::raw).toArray();
        var range = Arrays.stream(raw).filter(Double::isFinite).summaryStatistics();
        Scale scale = ForestPlot.common(rows.get(0).named(name), rows, level)
                .towards(range.getMin(), range.getMax(), 3)
                .padded();
        double centre = scale.at(hierarchy.mu().median());
        var dots = new Layer(Style.LIKELIHOOD_DOTS, "raw estimate");
        IntStream.range(0, raw.length).forEach(row -> dots.add(scale.at(raw[row]), row));
        List<Layer> layers = new ArrayList<>(ForestPlot.layers(rows, level, scale));
        layers.add(
                0,
                new Layer(Style.PRIOR_SEGMENTS, "median of mu").add(centre, -1).add(centre, raw.length));
        layers.add(dots);
        long hidden = Arrays.stream(raw).filter(value -> !scale.shows(value)).count();
        String caption =
                "A raw estimate uses its group's rows alone. Pooling draws the posterior toward mu, and most where"
                        + " those rows say least." + (scale.isLog() ? " The axis is logarithmic." : "")
                        + (hidden > 0 ? " Raw estimates that are off the axis: " + hidden + "." : "");
        return new Figure(
                "Raw and shrunken " + name, scale.axis(), PlotAxis.named("", labels), Shape.ROWS, layers, caption);
    }

    /** Exact draws of tau against the first group's distance from mu. */
    public static Figure funnel(Hierarchy<?> hierarchy) {
        int parameters = hierarchy.groups().size() + 2;
        int dots = Math.max(FEWEST_DOTS, Math.min(MOST_DOTS, MOST_VALUES / parameters / BLOCK * BLOCK));
        double[][] block = new double[parameters][BLOCK];
        double[] tau = new double[dots];
        double[] distance = new double[dots];
        UniformRandomProvider rng = Chunks.stream(0, 0);
        for (int i = 0; i < dots; i++) {
            if (i % BLOCK == 0) {
                hierarchy.fill(rng, block, BLOCK);
            }
            tau[i] = block[1][i % BLOCK];
            distance[i] = block[2][i % BLOCK] - block[0][i % BLOCK];
        }
        String name = hierarchy.marginals().get(2).name() + " − mu";
        double[] sorted = Arrays.stream(distance).sorted().toArray();
        Scale x = Scale.linear(name, sorted[dots / 200], sorted[dots - 1 - dots / 200])
                .padded();
        Interval all = hierarchy.tau().interval(Scale.SHOWN_MASS);
        Scale y = Scale.logarithmic("tau", all.lower(), all.upper()).padded();
        var layer = new Layer(Style.DRAWS_SPECKS, "");
        IntStream.range(0, dots).forEach(i -> layer.add(x.at(distance[i]), y.at(tau[i])));
        String caption =
                Digits.count(dots, "exact draw") + ", but for the few furthest out. Where tau is small, every group"
                        + " is held close to mu. A sampler with one step size cannot enter such a neck, and then overstates tau.";
        return new Figure("The funnel", x.axis(), y.axis(), Shape.TALL, List.of(layer), caption);
    }
}
