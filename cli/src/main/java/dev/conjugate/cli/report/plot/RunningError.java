package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.validation.battery.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * The error of an estimate as draws are added, in sds of what is averaged, so that independent draws follow 1/sqrt(N).
 * It is of the mean where that is well behaved, and otherwise of the probability below a point.
 */
final class RunningError {
    private static final double GROWTH = 1.06;

    /** The weighted sum over the first draws. */
    private record Total(long draws, double sum, double weight) {
        Total plus(Total later) {
            return new Total(draws + later.draws, sum + later.sum, weight + later.weight);
        }

        double error() {
            return Math.abs(sum / weight);
        }
    }

    private final DoubleUnaryOperator standardised;
    private final String subject;
    private final List<Total> plotted = new ArrayList<>();
    private Total total = new Total(0, 0, 0);
    private long nextPoint = 1;

    private RunningError(DoubleUnaryOperator standardised, String subject) {
        this.standardised = standardised;
        this.subject = subject;
    }

    static RunningError of(Quantity exact) {
        if (!exact.hasHeavyTails() && exact.sd() > 0 && Double.isFinite(exact.sd())) {
            return new RunningError(x -> (x - exact.mean()) / exact.sd(), "the mean");
        }
        Scale scale = Scale.of(exact);
        double cut = scale.value(Math.max(scale.along(0.1), Math.min(scale.along(0.9), scale.at(exact.median()))));
        double below = exact.law().below(cut);
        double sd = Math.sqrt(below * exact.law().above(cut));
        return new RunningError(
                x -> ((x <= cut ? 1 : 0) - below) / sd, "P(" + exact.name() + " ≤ " + exact.show(cut) + ")");
    }

    void add(double[] values, double[] weights, int count) {
        for (int from = 0; from < count; ) {
            int to = (int) Math.min(count, from + nextPoint - total.draws);
            total = total.plus(totalOf(values, weights, from, to));
            offer(total);
            from = to;
        }
    }

    RunningError fork() {
        return new RunningError(standardised, subject);
    }

    void merge(RunningError later) {
        later.plotted.forEach(point -> offer(total.plus(point)));
        total = total.plus(later.total);
        offer(total);
    }

    private Total totalOf(double[] values, double[] weights, int from, int to) {
        double sum = 0;
        double weight = 0;
        for (int i = from; i < to; i++) {
            if (weights[i] > 0) {
                sum += weights[i] * standardised.applyAsDouble(values[i]);
                weight += weights[i];
            }
        }
        return new Total(to - from, sum, weight);
    }

    private void offer(Total point) {
        if (point.draws >= nextPoint) {
            plotted.add(point);
            nextPoint = (long) Math.ceil((double) point.draws * GROWTH);
        }
    }

    Figure figure(String title, double effectiveDraws) {
        long draws = total.draws;
        Layer errors = new Layer(Style.DRAWS_LINE, "error in sds");
        Stream.concat(plotted.stream().filter(point -> point.draws < draws), Stream.of(total))
                .forEach(point -> errors.add(Math.log10((double) point.draws), Math.log10(point.error())));
        Scale x = Scale.logarithmic("draws, N", 1, Math.max(10, (double) draws));
        var y = new Scale("error", true, 0, -x.to() / 2 - 1.5, errors.highest() + 0.3);
        List<Layer> layers = new ArrayList<>(List.of(errors));
        layers.add(new Layer(Style.PRIOR_LINE, "1/√N").add(0, 0).add(x.to(), -x.to() / 2));
        double efficiency = effectiveDraws / (double) draws;
        if (efficiency > 0 && efficiency < 0.8) {
            double lift = -Math.log10(efficiency) / 2;
            layers.add(new Layer(Style.LIKELIHOOD_LINE, "1/√(effective N)")
                    .add(0, lift)
                    .add(x.to(), lift - x.to() / 2));
        }
        double error = total.error();
        String end = Double.isFinite(error) ? " ends " + Figures.rough(error) + " sd off" : " is not a finite number";
        return new Figure(title, x.axis(), y.axis(), Shape.NORMAL, layers, "The estimate of " + subject + end + ".");
    }
}
