package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.validation.battery.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The error of an estimate as draws are added, in sds of what is averaged, so that independent draws follow 1/sqrt(N).
 * It is of the mean where that is well behaved, and otherwise of the probability below a point.
 */
final class RunningError {
    private static final double GROWTH = 1.06;

    private final DoubleUnaryOperator standardised;
    private final String subject;
    private final Layer errors = new Layer(Style.DRAWS_LINE, "error in sds");
    private final long draws;
    private long seen;
    private long nextPoint = 1;
    private double sum;
    private double weight;

    RunningError(Quantity exact, long draws) {
        this.draws = draws;
        if (!exact.hasHeavyTails() && exact.sd() > 0 && Double.isFinite(exact.sd())) {
            standardised = x -> (x - exact.mean()) / exact.sd();
            subject = "the mean";
        } else {
            Scale scale = Scale.of(exact);
            double cut = scale.value(Math.max(scale.along(0.1), Math.min(scale.along(0.9), scale.at(exact.median()))));
            double below = exact.law().below(cut);
            double sd = Math.sqrt(below * exact.law().above(cut));
            standardised = x -> ((x <= cut ? 1 : 0) - below) / sd;
            subject = "P(" + exact.name() + " ≤ " + exact.show(cut) + ")";
        }
    }

    void add(double value, double drawWeight) {
        if (drawWeight > 0) {
            sum += drawWeight * standardised.applyAsDouble(value);
            weight += drawWeight;
        }
        if (++seen == nextPoint) {
            errors.add(Math.log10((double) seen), Math.log10(Math.abs(sum / weight)));
            nextPoint = Math.min(draws, (long) Math.ceil((double) seen * GROWTH));
        }
    }

    Figure figure(String title, double effectiveDraws) {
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
        double error = Math.abs(sum / weight);
        String end = Double.isFinite(error) ? " ends " + Figures.rough(error) + " sd off" : " is not a finite number";
        return new Figure(title, x.axis(), y.axis(), Shape.NORMAL, layers, "The estimate of " + subject + end + ".");
    }
}
