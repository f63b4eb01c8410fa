package dev.conjugate.core.hierarchy.table;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * What the quadratures need to know of a scale's prior.
 *
 * @param logDensity of the log of the scale, which is concave
 * @param tailIndex the order from which the scale's moments are infinite; -1 for the flat prior
 * @param typicalLog the log of the scale near which the density bends; NaN for the flat prior
 * @param vanishesAtZero whether the density of the scale falls faster than any power towards 0
 */
public record LogScalePrior(
        DoubleUnaryOperator logDensity, double tailIndex, double typicalLog, boolean vanishesAtZero) {
    public boolean isProper() {
        return tailIndex > 0;
    }

    public double logDensityOfLog(double log) {
        return logDensity.applyAsDouble(log);
    }

    /**
     * The law of the log scale after a likelihood.
     *
     * @param bends log scales between which lie all the likelihood's bends; at least one unless this prior is proper
     * @param decay for a large scale, the likelihood falls as the scale to minus this power
     */
    public ScaleTable posterior(DoubleUnaryOperator logLikelihood, DoubleStream bends, double decay) {
        DoubleSummaryStatistics span = DoubleStream.concat(bends, DoubleStream.of(typicalLog()))
                .filter(Double::isFinite)
                .summaryStatistics();
        return ScaleTable.of(
                log -> logDensityOfLog(log) + logLikelihood.applyAsDouble(log),
                span.getMin() - 1,
                span.getMax() + 1,
                tailIndex() + decay);
    }
}
