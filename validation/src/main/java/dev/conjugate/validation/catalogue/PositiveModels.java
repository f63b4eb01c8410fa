package dev.conjugate.validation.catalogue;

import static dev.conjugate.validation.catalogue.Simulators.exponential;
import static dev.conjugate.validation.catalogue.Simulators.one;

import dev.conjugate.core.model.GammaExponential;
import dev.conjugate.core.model.GammaGamma;
import dev.conjugate.core.model.GammaPareto;
import dev.conjugate.core.model.GammaWeibull;
import dev.conjugate.core.model.LogNormal;
import dev.conjugate.core.model.ParetoUniform;
import dev.conjugate.sampling.model.ExposureLikelihood;
import dev.conjugate.sampling.model.NormalLikelihood;
import dev.conjugate.sampling.model.UniformLikelihood;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.row.Field;

/** Models of lifetimes, sizes and other positive values. */
final class PositiveModels {
    private static final Field EVENT =
            Field.flag("event").withDefault(1, "status").withOpposite("censor");

    private PositiveModels() {}

    static Model gammaExponential(String name) {
        return new ModelBuilder<>(
                        name,
                        "time ~ Exponential(lambda); event=0 is right-censored",
                        Families.gamma(GammaExponential.class, GammaExponential::new, GammaExponential::restore))
                .reference(GammaExponential.reference(), 0, 0)
                .fields(Field.real("time"), EVENT)
                .summary(
                        GammaExponential.Lifetimes.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.count(1) == 1, row.repeat()))
                .likelihood(
                        ExposureLikelihood::new,
                        (sum, row) -> sum.addWeibull(row.number(0), 1, row.count(1) == 1, row.repeat()))
                .predictsReal((belief, known) -> belief.predictive())
                .simulates("", (lambda, known, rng) -> one(exponential(lambda[0], rng)))
                .tried(regimes -> regimes.alsoRows("time=1.5,event=0")
                        .boundary("time=30,event=0,repeat=20")
                        .farFromZero("shape=1,rate=1", "time=1e9", "time=3e9"));
    }

    static Model gammaWeibull(String name) {
        return new ModelBuilder<>(
                        name,
                        "survival exp(-lambda time^k); event=0 is right-censored",
                        Families.gamma(GammaWeibull.class, GammaWeibull::new, GammaWeibull::restore))
                .reference(GammaWeibull.reference(), 0, 0)
                .fields(Field.real("time"), Field.real("k"), EVENT)
                .summary(
                        GammaWeibull.Lifetimes.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.number(1), row.count(2) == 1, row.repeat()))
                .likelihood(
                        ExposureLikelihood::new,
                        (sum, row) -> sum.addWeibull(row.number(0), row.number(1), row.count(2) == 1, row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(known.number(1)))
                .simulates(
                        "k=1.7",
                        (lambda, known, rng) -> one(Math.pow(exponential(lambda[0], rng), 1 / known.number(1))))
                .tried(regimes -> regimes.alsoRows("time=1.5,k=1.7,event=0")
                        .boundary("time=30,k=0.5,event=0,repeat=20")
                        .farFromZero("shape=1,rate=1", "time=1e9,k=3", "time=3e9,k=3"));
    }

    static Model gammaGamma(String name) {
        return new ModelBuilder<>(
                        name,
                        "x ~ Gamma(k, rate lambda)",
                        Families.gamma(GammaGamma.class, GammaGamma::new, GammaGamma::restore))
                .reference(GammaGamma.reference(), 0, 0)
                .fields(Field.real("x"), Field.real("k"))
                .summary(
                        GammaGamma.Amounts.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.number(1), row.repeat()))
                .likelihood(
                        ExposureLikelihood::new, (sum, row) -> sum.addGamma(row.number(0), row.number(1), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(known.number(1)))
                .simulates("k=2.5", (lambda, known, rng) -> one(Simulators.gamma(known.number(1), lambda[0], rng)))
                .tried(regimes -> regimes.boundary("x=1e-200,k=0.01")
                        .farFromZero("shape=1,rate=1", "x=1e9,k=1e6", "x=1.001e9,k=1e6"));
    }

    static Model gammaPareto(String name) {
        return new ModelBuilder<>(
                        name,
                        "x ~ Pareto(index, minimum)",
                        Families.gamma(GammaPareto.class, GammaPareto::new, GammaPareto::restore))
                .reference(GammaPareto.reference(), 0, 0)
                .fields(Field.real("x"), Field.real("minimum"))
                .summary(
                        GammaPareto.Exceedances.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.number(1), row.repeat()))
                .likelihood(
                        ExposureLikelihood::new,
                        (sum, row) -> sum.addPareto(row.number(0), row.number(1), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(known.number(1)))
                .simulates(
                        "minimum=2", (index, known, rng) -> one(known.number(1) * Math.exp(exponential(index[0], rng))))
                .tried(regimes -> regimes.boundary("x=2,minimum=2,repeat=20")
                        .farFromZero("shape=1,rate=1e-9", "x=1000000001,minimum=1e9", "x=1000000003,minimum=1e9"));
    }

    static Model logNormal(String name) {
        return new ModelBuilder<>(
                        name,
                        "log x ~ Normal(mu, variance)",
                        Families.normalAnd(
                                Spread.VARIANCE, LogNormal.class, LogNormal::new, LogNormal::restore, LogNormal::scale))
                .reference(LogNormal.reference(), 0, 0, -0.5, 0)
                .fields(Field.real("x"))
                .summary(LogNormal.LogMoments.Accumulator::new, (sum, row) -> sum.add(row.number(0), row.repeat()))
                .likelihood(() -> new NormalLikelihood(0), (sum, row) -> sum.addLogNormal(row.number(0), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive())
                .simulates(
                        "", (theta, known, rng) -> one(Math.exp(Simulators.normal(theta[0], Math.sqrt(theta[1]), rng))))
                .tried(regimes -> regimes.boundary("x=2.5,repeat=20")
                        .farFromZero("mean=230,kappa=1e-6,shape=1,scale=1e-4", "x=1e100", "x=1.02e100", "x=0.99e100"));
    }

    static Model paretoUniform(String name) {
        return new ModelBuilder<>(name, "x ~ Uniform(0, upper)", Families.pareto())
                .reference(ParetoUniform.reference(), 0, 0)
                .fields(Field.real("x"))
                .summary(ParetoUniform.Largest.Accumulator::new, (sum, row) -> sum.add(row.number(0), row.repeat()))
                .likelihood(UniformLikelihood::new, (sum, row) -> sum.add(row.number(0), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive())
                .simulates("", (upper, known, rng) -> one(upper[0] * rng.nextDouble()))
                .tried(regimes -> regimes.boundary("x=0,repeat=20").farFromZero("shape=1,minimum=1", "x=1e9", "x=3e9"));
    }
}
