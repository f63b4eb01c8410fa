package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.MixingWeights;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A mixture on an axis, from each component's own chart. Its landmarks are those of the heaviest. */
record MixedChart(MixingWeights weights, List<Chart> charts) implements Chart {
    @Override
    public double logDensity(double y) {
        return weights.logAverage(k -> charts.get(k).logDensity(y));
    }

    @Override
    public Tail tail(double y, boolean lower) {
        Tail[] tails = new Tail[charts.size()];
        Arrays.setAll(tails, k -> charts.get(k).tail(y, lower));
        return new Tail(
                weights.logTail(
                        k -> tails[k].logProbability(),
                        k -> charts.get(k).tail(y, !lower).logProbability()),
                weights.logAverage(k -> tails[k].logDensity()));
    }

    @Override
    public double landmark(double widths) {
        return charts.get(weights.heaviest()).landmark(widths);
    }

    @Override
    public double[] ladder(DoubleUnaryOperator lowerLimit, DoubleUnaryOperator upperLimit) {
        return IntStream.range(0, charts.size())
                .mapToObj(k -> charts.get(k)
                        .ladder(
                                y -> lowerLimit.applyAsDouble(y) - weights.log(k),
                                y -> upperLimit.applyAsDouble(y) - weights.log(k)))
                .flatMapToDouble(Arrays::stream)
                .sorted()
                .toArray();
    }
}
