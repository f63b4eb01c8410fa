package dev.conjugate.core.model;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.RateSummary;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;

/** The one list of models that the shared tests run over. */
final class Families {
    private static final List<String> ABC = List.of("a", "b", "c");

    private Families() {}

    static List<Family<?, ?, ?>> all() {
        return Stream.of(withBetaPrior(), withGammaPrior(), ofNormalData(), others())
                .flatMap(List::stream)
                .toList();
    }

    static Family<?, ?, ?> named(String model) {
        return all().stream()
                .filter(family -> family.toString().equals(model))
                .findFirst()
                .orElseThrow();
    }

    private static List<Family<?, ?, ?>> withBetaPrior() {
        return List.of(
                new Family<>(
                        BetaBinomial.reference(),
                        h -> new BetaBinomial(h[0], h[1]),
                        of(2.5, 4),
                        m -> of(m.alpha(), m.beta()),
                        m -> new BetaBinomial(m.alpha(), m.beta()),
                        Trials.Accumulator::new,
                        (a, r, n) -> a.add((long) r[0], (long) r[1], n),
                        g -> g.nextInt(4) == 0 ? of(g.nextInt(2950, 3050), 9000) : of(g.nextInt(6), g.nextInt(5, 15)),
                        (m, t) -> Textbook.beta(m.alpha(), m.beta(), t[0]),
                        (r, t) -> BinomialDistribution.of((int) r[1], t[0]).logProbability((int) r[0]),
                        (m, r) -> m.predictive((long) r[1]).logProbability((long) r[0])),
                new Family<>(
                        BetaNegativeBinomial.reference(),
                        h -> new BetaNegativeBinomial(h[0], h[1]),
                        of(2.5, 4),
                        m -> of(m.alpha(), m.beta()),
                        m -> BetaNegativeBinomial.restore(m.alpha(), m.beta()),
                        BetaNegativeBinomial.Waits.Accumulator::new,
                        (a, r, n) -> a.add((long) r[0], (long) r[1], n),
                        g -> of(g.nextInt(12), g.nextInt(1, 4)),
                        (m, t) -> Textbook.beta(m.alpha(), m.beta(), t[0]),
                        (r, t) -> PascalDistribution.of((int) r[1], t[0]).logProbability((int) r[0]),
                        (m, r) -> m.predictive((long) r[1]).logProbability((long) r[0])));
    }

    private static List<Family<?, ?, ?>> withGammaPrior() {
        return List.of(
                gamma(
                        GammaPoisson.reference(),
                        GammaPoisson::new,
                        GammaPoisson::restore,
                        Counts.Accumulator::new,
                        (a, r, n) -> a.add((long) r[0], r[1], n),
                        g -> g.nextInt(4) == 0
                                ? of(g.nextInt(8900, 9100), 3000)
                                : of(g.nextInt(12), g.nextDouble(0.5, 3)),
                        (r, t) -> PoissonDistribution.of(t[0] * r[1]).logProbability((int) r[0]),
                        (m, r) -> m.predictive(r[1]).logProbability((long) r[0])),
                gamma(
                        GammaExponential.reference(),
                        GammaExponential::new,
                        GammaExponential::restore,
                        GammaExponential.Lifetimes.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1] == 1, n),
                        g -> of(g.nextDouble(3), g.nextInt(2)),
                        (r, t) -> Textbook.lifetime(r[0], 1, r[1], t[0]),
                        (m, r) -> censored(m.predictive(), r[0], r[1])),
                gamma(
                        GammaWeibull.reference(),
                        GammaWeibull::new,
                        GammaWeibull::restore,
                        GammaWeibull.Lifetimes.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], r[2] == 1, n),
                        g -> of(g.nextDouble(3), g.nextDouble(0.5, 2), g.nextInt(2)),
                        (r, t) -> Textbook.lifetime(r[0], r[1], r[2], t[0]),
                        (m, r) -> censored(m.predictive(r[1]), r[0], r[2])),
                gamma(
                        GammaGamma.reference(),
                        GammaGamma::new,
                        GammaGamma::restore,
                        GammaGamma.Amounts.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], n),
                        g -> of(g.nextDouble(5), g.nextDouble(0.5, 4)),
                        (r, t) -> Textbook.gamma(r[1], t[0], r[0]),
                        (m, r) -> m.predictive(r[1]).logDensity(r[0])),
                gamma(
                        GammaPareto.reference(),
                        GammaPareto::new,
                        GammaPareto::restore,
                        GammaPareto.Exceedances.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], n),
                        g -> of(g.nextDouble(2, 9), g.nextDouble(1, 2)),
                        (r, t) -> ParetoDistribution.of(r[1], t[0]).logDensity(r[0]),
                        (m, r) -> m.predictive(r[1]).logDensity(r[0])),
                gamma(
                        GammaNormal.reference(),
                        GammaNormal::new,
                        GammaNormal::restore,
                        Deviations.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], n),
                        g -> uniforms(g, 2),
                        (r, t) -> Textbook.normal(r[1], 1 / t[0], r[0]),
                        (m, r) -> m.predictive(r[1]).logDensity(r[0])));
    }

    private static List<Family<?, ?, ?>> ofNormalData() {
        return List.of(
                new Family<>(
                        InverseGammaNormal.reference(),
                        h -> new InverseGammaNormal(h[0], h[1]),
                        of(3.5, 2),
                        m -> of(m.shape(), m.scale()),
                        m -> InverseGammaNormal.restore(m.shape(), m.scale()),
                        Deviations.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], n),
                        g -> uniforms(g, 2),
                        (m, t) -> Textbook.inverseGamma(m.shape(), m.scale(), t[0]),
                        (r, t) -> Textbook.normal(r[1], t[0], r[0]),
                        (m, r) -> m.predictive(r[1]).logDensity(r[0])),
                new Family<>(
                        NormalNormal.reference(),
                        h -> new NormalNormal(h[0], h[1]),
                        of(1, 2),
                        m -> of(m.mean(), m.sd()),
                        m -> NormalNormal.restore(m.mean(), m.sd()),
                        Measurements.Accumulator::new,
                        (a, r, n) -> a.add(r[0], r[1], n),
                        g -> uniforms(g, 2),
                        (m, t) -> Textbook.normal(m.mean(), m.sd() * m.sd(), t[0]),
                        (r, t) -> Textbook.normal(t[0], r[1] * r[1], r[0]),
                        (m, r) -> m.predictive(r[1]).logDensity(r[0])),
                new Family<>(
                        NormalGamma.reference(),
                        h -> new NormalGamma(h[0], h[1], h[2], h[3]),
                        of(1, 0.7, 3.5, 2),
                        m -> of(m.mean(), m.kappa(), m.shape(), m.rate()),
                        m -> NormalGamma.restore(m.mean(), m.kappa(), m.shape(), m.rate()),
                        Moments.Accumulator::new,
                        (a, r, n) -> a.add(r[0], (long) r[1], r[2], n),
                        g -> of(g.nextDouble(1, 6), 1, 0),
                        (m, t) -> Textbook.normal(m.mean(), 1 / (m.kappa() * t[1]), t[0])
                                + Textbook.gamma(m.shape(), m.rate(), t[1]),
                        (r, t) -> Textbook.sample(r, t[0], 1 / t[1]),
                        (m, r) -> m.predictive().logDensity(r[0])),
                new Family<>(
                        NormalInverseGamma.reference(),
                        h -> new NormalInverseGamma(h[0], h[1], h[2], h[3]),
                        of(1, 0.7, 3.5, 2),
                        m -> of(m.mean(), m.kappa(), m.shape(), m.scale()),
                        m -> NormalInverseGamma.restore(m.mean(), m.kappa(), m.shape(), m.scale()),
                        Moments.Accumulator::new,
                        (a, r, n) -> a.add(r[0], (long) r[1], r[2], n),
                        g -> of(g.nextDouble(1, 6), 1, 0),
                        (m, t) -> Textbook.normalInverseGamma(m, m.scale(), t[0], t[1]),
                        (r, t) -> Textbook.sample(r, t[0], t[1]),
                        (m, r) -> m.predictive().logDensity(r[0])),
                new Family<>(
                        LogNormal.reference(),
                        h -> new LogNormal(h[0], h[1], h[2], h[3]),
                        of(1, 0.7, 3.5, 2),
                        m -> of(m.mean(), m.kappa(), m.shape(), m.scale()),
                        m -> LogNormal.restore(m.mean(), m.kappa(), m.shape(), m.scale()),
                        LogNormal.LogMoments.Accumulator::new,
                        (a, r, n) -> a.add(r[0], n),
                        g -> uniforms(g, 1),
                        (m, t) -> Textbook.normalInverseGamma(m, m.scale(), t[0], t[1]),
                        (r, t) ->
                                LogNormalDistribution.of(t[0], Math.sqrt(t[1])).logDensity(r[0]),
                        (m, r) -> m.predictive().logDensity(r[0])));
    }

    private static List<Family<?, ?, ?>> others() {
        List<String> predictors = ABC.subList(0, 2);
        return List.of(
                new Family<>(
                        DirichletMultinomial.reference(ABC),
                        h -> new DirichletMultinomial(ABC, h),
                        of(1.5, 0.7, 3),
                        DirichletMultinomial::concentrations,
                        m -> DirichletMultinomial.restore(m.categories(), m.concentrations()),
                        Tally.Accumulator::new,
                        (a, r, n) -> a.add(ABC.get((int) r[0]), (long) r[1], n),
                        g -> of(g.nextInt(3), g.nextInt(5)),
                        (m, t) -> Textbook.dirichlet(m.concentrations(), t),
                        (r, t) -> r[1] * Math.log(t[(int) r[0]]),
                        (m, r) -> m.predictive((long) r[1]).marginal((int) r[0]).logProbability((long) r[1])),
                new Family<>(
                        ParetoUniform.reference(),
                        h -> new ParetoUniform(h[0], h[1]),
                        of(3.5, 3),
                        m -> of(m.shape(), m.minimum()),
                        m -> ParetoUniform.restore(m.shape(), m.minimum()),
                        ParetoUniform.Largest.Accumulator::new,
                        (a, r, n) -> a.add(r[0], n),
                        g -> uniforms(g, 1),
                        (m, t) -> ParetoDistribution.of(m.minimum(), m.shape()).logDensity(t[0]),
                        (r, t) -> UniformContinuousDistribution.of(0, t[0]).logDensity(r[0]),
                        (m, r) -> m.predictive().logDensity(r[0])),
                new Family<>(
                        LinearRegression.reference(predictors),
                        h -> new LinearRegression(predictors, h[0], h[1], h[2], h[3]),
                        of(1, 0.7, 3.5, 2),
                        m -> flat(m.mean(), flat(m.kappa()), of(m.shape(), m.scale())),
                        m -> LinearRegression.restore(m.predictors(), m.mean(), m.kappaRoot(), m.shape(), m.scale()),
                        () -> new Scatter.Accumulator(3),
                        Scatter.Accumulator::add,
                        g -> uniforms(g, 3),
                        Textbook::regression,
                        (r, t) -> Textbook.normal(t[0] + t[1] * r[0] + t[2] * r[1], t[3], r[2]),
                        (m, r) -> m.predictive(r[0], r[1]).logDensity(r[2])),
                new Family<>(
                        MultivariateNormal.reference(ABC),
                        h -> new MultivariateNormal(ABC, h[0], h[1], h[2], h[3]),
                        of(1, 0.7, 7.5, 2),
                        m -> flat(m.mean(), of(m.kappa(), m.df()), flat(m.scale())),
                        m -> MultivariateNormal.restore(m.variables(), m.mean(), m.kappa(), m.df(), m.scaleRoot()),
                        () -> new Scatter.Accumulator(3),
                        Scatter.Accumulator::add,
                        g -> uniforms(g, 3),
                        Textbook::normalInverseWishart,
                        (r, t) -> Textbook.multivariateNormal(r, Textbook.precision(t), t),
                        (m, r) -> m.predictive().logDensity(r)));
    }

    private static <S extends RateSummary<S>, A extends Reducer<S>, M extends GammaPrior<S, M>> Family<S, A, M> gamma(
            M reference,
            BiFunction<Double, Double, M> prior,
            BiFunction<Double, Double, M> restore,
            Supplier<A> accumulator,
            Family.Adder<A> adder,
            Function<UniformRandomProvider, double[]> randomRow,
            ToDoubleBiFunction<double[], double[]> logLikelihood,
            ToDoubleBiFunction<M, double[]> logPredictive) {
        return new Family<>(
                reference,
                h -> prior.apply(h[0], h[1]),
                of(3.5, 2),
                m -> of(m.shape(), m.rate()),
                m -> restore.apply(m.shape(), m.rate()),
                accumulator,
                adder,
                randomRow,
                (m, t) -> Textbook.gamma(m.shape(), m.rate(), t[0]),
                logLikelihood,
                logPredictive);
    }

    private static double censored(Continuous law, double time, double event) {
        return event == 1 ? law.logDensity(time) : law.logSurvivalProbability(time);
    }

    private static double[] uniforms(UniformRandomProvider rng, int count) {
        return rng.doubles(count, 1, 6).toArray();
    }

    private static double[] of(double... values) {
        return values;
    }

    static double[] flat(double[]... parts) {
        return Arrays.stream(parts).flatMapToDouble(Arrays::stream).toArray();
    }
}
