package dev.conjugate.sampling.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each target against the row-by-row sum of Commons Statistics log densities. */
class TargetsTest {
    private static final double[] DATA = {1.7, 2.9, 2.2, 4.6};

    @Test
    void binomialAndNegativeBinomial() {
        var likelihood = new TrialsLikelihood();
        likelihood.addBinomial(7, 20, 3);
        likelihood.addBinomial(0, 4, 1);
        likelihood.addNegativeBinomial(5, 2, 2);
        assertMatches(
                likelihood.times(Priors.beta(2.5, 0.7)),
                v -> BetaDistribution.of(2.5, 0.7).logDensity(v[0])
                        + 3 * BinomialDistribution.of(20, v[0]).logProbability(7)
                        + BinomialDistribution.of(4, v[0]).logProbability(0)
                        + 2 * PascalDistribution.of(2, v[0]).logProbability(5));
    }

    @Test
    void everyRateLikelihood() {
        var likelihood = new ExposureLikelihood();
        likelihood.addPoisson(3, 2.5, 2);
        likelihood.addPoisson(0, 1.5, 1);
        likelihood.addPoisson(400, 300, 1);
        likelihood.addWeibull(0.8, 1, true, 1);
        likelihood.addWeibull(1.3, 2.5, true, 1);
        likelihood.addWeibull(0.6, 2.5, false, 1);
        likelihood.addGamma(2.2, 1.6, 1);
        likelihood.addNormal(0.4, -1, 1);
        likelihood.addPareto(3.5, 2, 1);
        assertMatches(likelihood.times(Priors.gamma(1.5, 4)), v -> {
            var weibull = WeibullDistribution.of(2.5, Math.pow(v[0], -1 / 2.5));
            return GammaDistribution.of(1.5, 0.25).logDensity(v[0])
                    + 2 * PoissonDistribution.of(2.5 * v[0]).logProbability(3)
                    + PoissonDistribution.of(1.5 * v[0]).logProbability(0)
                    + PoissonDistribution.of(300 * v[0]).logProbability(400)
                    + ExponentialDistribution.of(1 / v[0]).logDensity(0.8)
                    + weibull.logDensity(1.3)
                    + Math.log(weibull.survivalProbability(0.6))
                    + GammaDistribution.of(1.6, 1 / v[0]).logDensity(2.2)
                    + normal(0.4, -1, 1 / v[0])
                    + ParetoDistribution.of(2, v[0]).logDensity(3.5);
        });
    }

    @Test
    void varianceOfKnownMean() {
        var likelihood = new ExposureLikelihood();
        Arrays.stream(DATA).forEach(x -> likelihood.addNormal(x, 2, 1));
        assertMatches(
                likelihood.times(Priors.inverseGamma(3, 2)),
                v -> inverseGamma(v[0], 3, 2) + sum(x -> normal(x, 2, v[0])));
    }

    @Test
    void meanOfKnownSd() {
        var likelihood = new KnownSdLikelihood();
        Arrays.stream(DATA).forEach(x -> likelihood.add(x, x / 2, 2));
        assertMatches(
                likelihood.times(Priors.normal(-1, 3)),
                v -> normal(v[0], -1, 9) + 2 * sum(x -> normal(x, v[0], x * x / 4)));
    }

    @Test
    void normalGammaWithARowThatSummarisesThreeValues() {
        var likelihood = new NormalLikelihood(0);
        Arrays.stream(DATA).forEach(x -> likelihood.addBatch(x, 1, Double.NaN, 1));
        likelihood.addBatch(5, 3, 2, 1);
        assertMatches(
                likelihood.times(Priors.normalGamma(1, 0.5, 2, 3)),
                v -> normal(v[0], 1, 2 / v[1])
                        + GammaDistribution.of(2, 1.0 / 3).logDensity(v[1])
                        + sum(x -> normal(x, v[0], 1 / v[1]))
                        + DoubleStream.of(3, 5, 7)
                                .map(x -> normal(x, v[0], 1 / v[1]))
                                .sum());
    }

    @Test
    void logNormal() {
        var likelihood = new NormalLikelihood(0);
        Arrays.stream(DATA).forEach(x -> likelihood.addLogNormal(x, 1));
        assertMatches(
                likelihood.times(Priors.normalInverseGamma(1, 0.5, 2, 3)),
                v -> normal(v[0], 1, 2 * v[1])
                        + inverseGamma(v[1], 2, 3)
                        + sum(LogNormalDistribution.of(v[0], Math.sqrt(v[1]))::logDensity));
    }

    @Test
    void regression() {
        var likelihood = new NormalLikelihood(1);
        Arrays.stream(DATA).forEach(x -> likelihood.add(new double[] {x, x * x}, 1));
        // With R = (2, 1; 0, 3), the slope has variance 1/9, and given it the intercept has 1/4.
        assertMatches(
                likelihood.times(Priors.normalInverseGamma(
                        new double[] {1, -1}, new double[][] {{2, 1}, {0, 3}}, 2, 3)),
                v -> normal(v[1], -1, v[2] / 9)
                        + normal(v[0], 1 - (v[1] + 1) / 2, v[2] / 4)
                        + inverseGamma(v[2], 2, 3)
                        + sum(x -> normal(x * x, v[0] + v[1] * x, v[2])));
    }

    @Test
    void categories() {
        var likelihood = new CategoryLikelihood();
        likelihood.add("c", 3, 2);
        likelihood.add("a", 4, 1);
        assertMatches(
                likelihood.inOrder(List.of("a", "b", "c")).times(Priors.dirichlet(1.5, 2, 0.5)),
                v -> BetaDistribution.of(1.5, 2.5).logDensity(v[0])
                        + BetaDistribution.of(2, 0.5).logDensity(v[1] / (1 - v[0]))
                        - Math.log(1 - v[0])
                        + 4 * Math.log(v[0])
                        + 6 * Math.log(v[2]));
    }

    @Test
    void uniformMovesTheEdgeToTheLargestValue() {
        var likelihood = new UniformLikelihood();
        Arrays.stream(DATA).forEach(x -> likelihood.add(x, 1));
        Target target = likelihood.times(Priors.pareto(1.5, 2));
        assertThat(target.support()).isEqualTo(Support.beyond(4.6));
        assertThat(likelihood.times(Priors.pareto(1.5, 9)).support()).isEqualTo(Support.beyond(9));
        assertMatches(
                target,
                v -> ParetoDistribution.of(2, 1.5).logDensity(v[0])
                        + sum(UniformContinuousDistribution.of(0, v[0])::logDensity));
    }

    @Test
    void multivariateNormal() {
        var likelihood = new MultivariateNormalLikelihood(2);
        Arrays.stream(DATA).forEach(x -> likelihood.add(new double[] {x, 1 / x}, 1));
        Target prior = Priors.normalInverseWishart(new double[] {1, -1}, 0.5, 5, Factors.lowerRows(new double[][] {
            {2, 1}, {1, 3}
        }));
        assertMatches(likelihood.times(prior), v -> {
            // An inverse Wishart of two variables: a variance, a regression slope and a residual variance.
            double slope = v[3] / v[2];
            double residual = v[4] - slope * v[3];
            return inverseGamma(v[2], 2, 1)
                    + inverseGamma(residual, 2.5, 1.25)
                    + normal(slope, 0.5, residual / 2)
                    - Math.log(v[2])
                    + normal(v[0], 1, 2 * v[2])
                    + normal(v[1], -1 + slope * (v[0] - 1), 2 * residual)
                    + sum(x -> normal(x, v[0], v[2]) + normal(1 / x, v[1] + slope * (x - v[0]), residual));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 40})
    void normalHierarchy(double gap) {
        var likelihood = GroupLikelihood.normal();
        likelihood.group("a").add(1, 2, 2);
        likelihood.group("b").add(gap, 3, 1);
        likelihood.group("a").add(-1, 0.5, 1);
        assertMatches(
                likelihood.times(Priors.hierarchy(Priors.normal(1, 5), ScaleDensity.halfT(3, 2))),
                v -> normal(v[0], 1, 25)
                        + TDistribution.of(3).logDensity(v[1] / 2)
                        + normal(v[2], v[0], v[1] * v[1])
                        + normal(v[3], v[0], v[1] * v[1])
                        + 2 * normal(1, v[2], 4)
                        + normal(-1, v[2], 0.25)
                        + normal(gap, v[3], 9));
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 80})
    void binomialHierarchy(int successes) {
        var likelihood = GroupLikelihood.binomial();
        likelihood.group("a").addBinomial(10, 90, 1);
        likelihood.group("b").addBinomial(successes, 90, 1);
        assertMatches(likelihood.times(Priors.hierarchy(Priors.beta(2, 3), ScaleDensity.logNormal(-1, 2))), v -> {
            var population = BetaDistribution.of(v[0] / v[1] / v[1], (1 - v[0]) / v[1] / v[1]);
            return BetaDistribution.of(2, 3).logDensity(v[0])
                    + LogNormalDistribution.of(-1, 2).logDensity(v[1])
                    + population.logDensity(v[2])
                    + population.logDensity(v[3])
                    + BinomialDistribution.of(90, v[2]).logProbability(10)
                    + BinomialDistribution.of(90, v[3]).logProbability(successes);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 200})
    void poissonHierarchy(int count) {
        var likelihood = GroupLikelihood.poisson();
        likelihood.group("a").addPoisson(20, 2, 1);
        likelihood.group("b").addPoisson(count, 1.5, 1);
        assertMatches(likelihood.times(Priors.hierarchy(Priors.gamma(2, 4), ScaleDensity.exponential(3))), v -> {
            var population = GammaDistribution.of(1 / v[1] / v[1], v[0] * v[1] * v[1]);
            return GammaDistribution.of(2, 0.25).logDensity(v[0])
                    + ExponentialDistribution.of(1.0 / 3).logDensity(v[1])
                    + population.logDensity(v[2])
                    + population.logDensity(v[3])
                    + PoissonDistribution.of(2 * v[2]).logProbability(20)
                    + PoissonDistribution.of(1.5 * v[3]).logProbability(count);
        });
    }

    /** As tau nears 0, a non-centred group's coordinate becomes Normal, with variance 1 / (mu (1 - mu)) for a logit. */
    @Test
    void aPopulationKeepsItsDigitsAsTauVanishes() {
        var likelihood = GroupLikelihood.binomial();
        likelihood.group("a");
        Target target = likelihood.on(Support.UNIT);
        var points = new Points(target.support());
        points.resize(1);
        points.setCoordinates(0, new double[] {0, -40, 1.5});
        double[] logDensity = new double[1];
        target.support().toValues(points, logDensity);
        target.addLogDensity(points, logDensity);
        assertThat(logDensity[0]).isCloseTo(Math.log(0.25) - 40 + normal(1.5, 0, 4), within(1e-12));
    }

    @Test
    void regressionWithIndependentPriorsAndNoIntercept() {
        var likelihood = new NormalLikelihood(2, false);
        Arrays.stream(DATA).forEach(x -> likelihood.add(new double[] {x, x * x, 1 / x}, 1));
        double[] sds = {3, Double.POSITIVE_INFINITY};
        assertMatches(
                likelihood.times(Priors.coefficientsAndSigma(new double[] {1, 0}, sds, ScaleDensity.halfNormal(2))),
                v -> normal(v[0], 1, 9)
                        + Math.log(2)
                        + normal(v[2], 0, 4)
                        + sum(x -> normal(1 / x, v[0] * x + v[1] * x * x, v[2] * v[2])));
    }

    @Test
    void improperPriorsKeepTheirForm() {
        assertMatches(Priors.beta(0, 0.5), v -> -Math.log(v[0]) - 0.5 * Math.log1p(-v[0]));
        assertMatches(Priors.gamma(0.5, 0), v -> -0.5 * Math.log(v[0]));
        assertMatches(Priors.pareto(0, 0), v -> -Math.log(v[0]));
        assertMatches(Priors.normal(0, Double.POSITIVE_INFINITY), v -> 0);
        assertMatches(Priors.normalInverseGamma(0, 0, -0.5, 0), v -> -Math.log(v[1]));
        assertMatches(
                Priors.normalInverseWishart(new double[2], 0, -1, new double[2][2]),
                v -> -1.5 * Math.log(v[2] * v[4] - v[3] * v[3]));
    }

    private static void assertMatches(Target target, ToDoubleFunction<double[]> expected) {
        var rng = new SplitMix64(7L);
        Support support = target.support();
        var points = new Points(support, rng.doubles(support.dimension(), -2, 2).toArray());
        points.resize(20);
        for (int c = 0; c < support.dimension(); c++) {
            Arrays.setAll(points.coordinate(c), unused -> rng.nextDouble(-1.5, 1.5));
        }
        support.toValues(points, new double[Points.CAPACITY]);
        double[] actual = new double[Points.CAPACITY];
        target.addLogDensity(points, actual);
        for (int i = 0; i < points.size(); i++) {
            assertThat(actual[i]).isCloseTo(expected.applyAsDouble(points.valuesAt(i)), within(1e-9));
        }
    }

    private static double sum(DoubleUnaryOperator logDensity) {
        return Arrays.stream(DATA).map(logDensity).sum();
    }

    private static double normal(double x, double mean, double variance) {
        return NormalDistribution.of(mean, Math.sqrt(variance)).logDensity(x);
    }

    private static double inverseGamma(double x, double shape, double scale) {
        return GammaDistribution.of(shape, 1 / scale).logDensity(1 / x) - 2 * Math.log(x);
    }

    @Test
    void aVagueRowFarAwayCostsTheOthersNoDigits() {
        double[] values = {1e16, 1.2345678, -1e12, 2.5};
        double[] sds = {1e16, 1, 1e13, 0.5};
        var likelihood = new KnownSdLikelihood();
        IntStream.range(0, values.length).forEach(i -> likelihood.add(values[i], sds[i], 1));
        assertMatches(
                likelihood.times(Priors.normal(0, 1)),
                v -> normal(v[0], 0, 1)
                        + IntStream.range(0, values.length)
                                .mapToDouble(i -> normal(values[i], v[0], sds[i] * sds[i]))
                                .sum());
    }
}
