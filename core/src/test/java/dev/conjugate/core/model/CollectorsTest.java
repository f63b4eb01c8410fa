package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Summary;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each summary's collector reads the same rows as its array factory. */
class CollectorsTest {
    private static final double[] X = {2.5, 7, 3.25};
    private static final double[] SD = {1, 0.5, 2};
    private static final long[] FEW = {1, 0, 4};
    private static final long[] MANY = {3, 9, 5};
    private static final boolean[] EVENTS = {true, false, true};

    @Test
    void forCounts() {
        assertSame(new BetaBinomial(1, 2), Trials.of(FEW, MANY), Trials.collector(i -> FEW[i], i -> MANY[i]));
        assertSame(new BetaBinomial(1, 2), Trials.of(EVENTS), Trials.collector(i -> EVENTS[i] ? 1 : 0, i -> 1));
        assertSame(
                new BetaNegativeBinomial(1, 2),
                BetaNegativeBinomial.Waits.of(FEW, MANY),
                BetaNegativeBinomial.Waits.collector(i -> FEW[i], i -> MANY[i]));
        assertSame(new GammaPoisson(1, 2), Counts.of(FEW, X), Counts.collector(i -> FEW[i], i -> X[i]));
        assertSame(
                DirichletMultinomial.reference(List.of("y", "n")),
                Tally.of(List.of("n", "y"), 1, 2),
                Tally.collector(i -> EVENTS[i] ? "y" : "n"));
    }

    @Test
    void forPositiveValues() {
        assertSame(
                new GammaExponential(1, 2),
                GammaExponential.Lifetimes.of(X, EVENTS),
                GammaExponential.Lifetimes.collector(i -> X[i], i -> EVENTS[i]));
        assertSame(
                new GammaWeibull(1, 2),
                GammaWeibull.Lifetimes.of(X, 2, EVENTS),
                GammaWeibull.Lifetimes.collector(i -> X[i], 2, i -> EVENTS[i]));
        assertSame(new GammaGamma(1, 2), GammaGamma.Amounts.of(X, 2), GammaGamma.Amounts.collector(i -> X[i], i -> 2));
        assertSame(
                new GammaPareto(1, 2),
                GammaPareto.Exceedances.of(X, 2),
                GammaPareto.Exceedances.collector(i -> X[i], i -> 2));
        assertSame(new LogNormal(0, 1, 2, 3), LogNormal.LogMoments.of(X), LogNormal.LogMoments.collector(i -> X[i]));
        assertSame(new ParetoUniform(1, 2), ParetoUniform.Largest.of(X), ParetoUniform.Largest.collector(i -> X[i]));
    }

    @Test
    void forNormalValues() {
        assertSame(new NormalNormal(1, 2), Measurements.of(X, SD), Measurements.collector(i -> X[i], i -> SD[i]));
        assertSame(new GammaNormal(1, 2), Deviations.of(X, 2), Deviations.collector(i -> X[i], i -> 2));
        assertSame(new NormalGamma(0, 1, 2, 3), Moments.of(X), Moments.collector(i -> X[i]));
        assertSame(
                new LinearRegression(List.of("sd"), 0, 1, 2, 3),
                Scatter.of(new double[][] {{1}, {0.5}, {2}}, X),
                Scatter.collector(2, i -> new double[] {SD[i], X[i]}));
    }

    private static <S extends Summary<S>> void assertSame(
            Conjugate<S> prior, S expected, Collector<Integer, ?, S> collector) {
        Digits.assertClose(
                prior.logEvidence(Stream.of(0, 1, 2).collect(collector)), prior.logEvidence(expected), 1e-14);
    }
}
