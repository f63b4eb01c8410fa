package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.core.math.Roots;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The mixture of laws that are known only by their tails, such as laws of a coordinate. */
record MixedTails(MixingWeights weights, List<Tails> components) implements Tails {
    @Override
    public double below(double x) {
        return Math.exp(weights.logAverage(k -> Math.log(components.get(k).below(x))));
    }

    @Override
    public double above(double x) {
        return Math.exp(weights.logAverage(k -> Math.log(components.get(k).above(x))));
    }

    @Override
    public double quantileBelow(double p) {
        return root(x -> below(x) - p, law -> law.quantileBelow(p));
    }

    @Override
    public double quantileAbove(double p) {
        return root(x -> p - above(x), law -> law.quantileAbove(p));
    }

    private double root(DoubleUnaryOperator rising, ToDoubleFunction<Tails> ofComponent) {
        DoubleSummaryStatistics own =
                components.stream().mapToDouble(ofComponent).summaryStatistics();
        return Roots.within(rising, own.getMin(), own.getMax());
    }
}
