package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.report.page.PlotAxis.Ticks;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.battery.Figures;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** How the draws, and their weight, are spread over the sizes of weights. */
final class Weights {
    // Bins of a tenth of a decade, one of them centred on the mean weight.
    private static final int PER_DECADE = 10;
    private static final int BELOW = 6 * PER_DECADE;
    private static final int ABOVE = 12 * PER_DECADE;

    // The mean is known only at the end, so weights are first counted in finer steps, from 1e-25 to 1e15.
    private static final int STEPS_PER_DECADE = 100;
    private static final int STEPS_BELOW_ONE = 25 * STEPS_PER_DECADE;
    private static final int STEPS = 40 * STEPS_PER_DECADE;

    private final double[] stepCounts = new double[STEPS];
    private final double[] stepSums = new double[STEPS];

    void add(Block block) {
        double[] logs = block.relativeLogWeights();
        double[] weights = block.weights();
        double stepsPerUnit = STEPS_PER_DECADE / Math.log(10);
        for (int i = 0, n = block.size(); i < n; i++) {
            int step = Math.max(0, Math.min(STEPS - 1, (int) (logs[i] * stepsPerUnit + STEPS_BELOW_ONE)));
            stepCounts[step]++;
            stepSums[step] += weights[i];
        }
    }

    void merge(Weights later) {
        BlockMath.addMultiple(1, later.stepCounts, stepCounts, STEPS);
        BlockMath.addMultiple(1, later.stepSums, stepSums, STEPS);
    }

    Figure figure(Draws draws) {
        double total = draws.totalWeight();
        double mean = total / (double) draws.count();
        double[] counts = new double[BELOW + ABOVE + 1];
        double[] sums = new double[counts.length];
        for (int step = 0; step < STEPS; step++) {
            if (stepCounts[step] > 0) {
                double decades = Math.log10(stepSums[step] / stepCounts[step] / mean);
                int bin = BELOW + (int) Math.max(-BELOW, Math.min(ABOVE, Math.rint(PER_DECADE * decades)));
                counts[bin] += stepCounts[step];
                sums[bin] += stepSums[step];
            }
        }
        // A few tiny weights do no harm and are left out; a single large one matters.
        int first = IntStream.range(0, BELOW - PER_DECADE)
                .filter(bin -> counts[bin] > 1e-3 * (double) draws.count())
                .findFirst()
                .orElse(BELOW - PER_DECADE);
        int last = IntStream.range(BELOW + PER_DECADE, counts.length)
                .filter(bin -> counts[bin] > 0)
                .max()
                .orElse(BELOW + PER_DECADE);
        Layer bars = new Layer(Style.DRAWS_BOXES, "share of the draws");
        Layer steps = new Layer(Style.EXACT_LINE, "share of the weight");
        for (int bin = first; bin <= last; bin++) {
            bars.add(edge(bin), 0).add(edge(bin + 1), counts[bin] / (double) draws.count());
            steps.add(edge(bin), sums[bin] / total).add(edge(bin + 1), sums[bin] / total);
        }
        var x = new Scale("weight over the mean weight", true, 0, edge(first), edge(last + 1));
        var y = new PlotAxis("", Ticks.ROUND, 0, 1.08 * Math.max(bars.highest(), steps.highest()));
        String note = first == 0 ? " The first bar holds all lesser weights too." : "";
        return new Figure(
                "Sizes of the weights", x.axis(), y, Shape.NORMAL, List.of(bars, steps), caption(draws, mean) + note);
    }

    private static String caption(Draws draws, double mean) {

        OptionalDouble k = draws.paretoK();
        String shape = draws.hasTiedWeights() || draws.kind() == Draws.Kind.NESTED || k.isEmpty()
                ? ""
                : " Pareto k is " + Figures.rough(k.getAsDouble()) + "; above 0.5 the weights have no variance.";
        return "By their weights, the draws are worth "
                + Digits.percent(draws.effectiveDraws() / (double) draws.count())
                + " of their number. The largest weight is " + Digits.significant(draws.largestWeight() / mean, 3)
                + " times the mean."
                + shape;
    }

    private static double edge(int bin) {
        return (bin - BELOW - 0.5) / PER_DECADE;
    }
}
