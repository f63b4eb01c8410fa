package dev.conjugate.validation.catalogue;

import static dev.conjugate.validation.catalogue.Simulators.normal;
import static dev.conjugate.validation.catalogue.Simulators.one;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.model.GammaNormal;
import dev.conjugate.core.model.InverseGammaNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalInverseGamma;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.sampling.model.ExposureLikelihood;
import dev.conjugate.sampling.model.KnownSdLikelihood;
import dev.conjugate.sampling.model.NormalLikelihood;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.row.Field;

/** Models of one Normal variable. */
final class NormalModels {
    private NormalModels() {}

    static Model normalNormal(String name) {
        return new ModelBuilder<>(name, "x ~ Normal(mu, sd), sd known", Families.normal())
                .reference(NormalNormal.reference(), 0, Double.POSITIVE_INFINITY)
                .fields(Field.real("x"), Field.real("sd"))
                .summary(
                        Measurements.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.number(1), row.repeat()))
                .likelihood(KnownSdLikelihood::new, (sum, row) -> sum.add(row.number(0), row.number(1), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(known.number(1)))
                .simulates("sd=1.5", (mu, known, rng) -> one(normal(mu[0], known.number(1), rng)))
                .tried(regimes -> regimes.alsoRows("x=2,sd=0.4")
                        .boundary("x=3,sd=1e-6", "x=2,sd=1e6")
                        .farFromZero("mean=1e9,sd=10", "x=1000000001.5,sd=0.1", "x=1000000001.7,sd=0.2"));
    }

    static Model normalGamma(String name) {
        var model = new ModelBuilder<>(
                        name,
                        "x ~ Normal(mu, variance 1/precision)",
                        Families.normalAnd(
                                Spread.PRECISION,
                                NormalGamma.class,
                                NormalGamma::new,
                                NormalGamma::restore,
                                NormalGamma::rate))
                .reference(NormalGamma.reference(), 0, 0, -0.5, 0);
        return unknownMean(model.predictsReal((belief, known) -> belief.predictive(known.count(1))), Spread.PRECISION);
    }

    static Model normalInverseGamma(String name) {
        var model = new ModelBuilder<>(
                        name,
                        "x ~ Normal(mu, variance)",
                        Families.normalAnd(
                                Spread.VARIANCE,
                                NormalInverseGamma.class,
                                NormalInverseGamma::new,
                                NormalInverseGamma::restore,
                                NormalInverseGamma::scale))
                .reference(NormalInverseGamma.reference(), 0, 0, -0.5, 0);
        return unknownMean(model.predictsReal((belief, known) -> belief.predictive(known.count(1))), Spread.VARIANCE);
    }

    static Model gammaNormal(String name) {
        var model = new ModelBuilder<>(
                        name,
                        "x ~ Normal(mean, variance 1/precision), mean known",
                        Families.gamma(GammaNormal.class, GammaNormal::new, GammaNormal::restore))
                .reference(GammaNormal.reference(), 0, 0);
        return knownMean(model.predictsReal((belief, known) -> belief.predictive(known.number(1))), Spread.PRECISION);
    }

    static Model inverseGammaNormal(String name) {
        var model = new ModelBuilder<>(name, "x ~ Normal(mean, variance), mean known", Families.inverseGamma())
                .reference(InverseGammaNormal.reference(), 0, 0);
        return knownMean(model.predictsReal((belief, known) -> belief.predictive(known.number(1))), Spread.VARIANCE);
    }

    private static <M extends Conjugate<Moments>> Model unknownMean(ModelBuilder<M, Moments> model, Spread spread) {
        return model.fields(
                        Field.real("x"),
                        Field.count("n").withDefault(1),
                        Field.real("sample_sd").optional())
                .summary(
                        Moments.Accumulator::new,
                        (sum, row) -> sum.add(row.number(0), row.count(1), row.number(2), row.repeat()))
                .likelihood(
                        () -> new NormalLikelihood(0),
                        (sum, row) -> sum.addBatch(row.number(0), row.count(1), row.number(2), row.repeat()))
                .simulates("n=1", (theta, known, rng) -> one(normal(theta[0], sd(theta[1], spread), rng)))
                .tried(regimes -> regimes.alsoRows("x=1.4,n=5,sample_sd=0.8")
                        .boundary("x=2.5,repeat=20")
                        .farFromZero(
                                "mean=1e9,kappa=0.01,shape=1,"
                                        + regimes.model().hyperparameters().get(3) + "=0.01",
                                "x=1000000001.5",
                                "x=1000000001.7",
                                "x=1000000001.2"));
    }

    private static <M extends Conjugate<Deviations>> Model knownMean(ModelBuilder<M, Deviations> model, Spread spread) {
        return model.fields(Field.real("x"), Field.real("mean"))
                .summary(Deviations.Accumulator::new, (sum, row) -> sum.add(row.number(0), row.number(1), row.repeat()))
                .likelihood(
                        ExposureLikelihood::new,
                        (sum, row) -> sum.addNormal(row.number(0), row.number(1), row.repeat()))
                .simulates("mean=-2", (theta, known, rng) -> one(normal(known.number(1), sd(theta[0], spread), rng)))
                .tried(regimes -> regimes.boundary("x=2,mean=2,repeat=20")
                        .farFromZero(
                                "shape=1," + regimes.model().hyperparameters().get(1) + "=1e-6",
                                "x=1000000000.002,mean=1e9",
                                "x=999999999.999,mean=1e9"));
    }

    private static double sd(double value, Spread spread) {
        return spread == Spread.PRECISION ? 1 / Math.sqrt(value) : Math.sqrt(value);
    }
}
