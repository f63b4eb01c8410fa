package dev.conjugate.validation.catalogue;

import static dev.conjugate.validation.catalogue.Simulators.one;
import static dev.conjugate.validation.catalogue.VectorFamilies.shares;

import dev.conjugate.core.distribution.DirichletMultinomialLaw;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.BetaNegativeBinomial;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.sampling.model.CategoryLikelihood;
import dev.conjugate.sampling.model.ExposureLikelihood;
import dev.conjugate.sampling.model.TrialsLikelihood;
import dev.conjugate.validation.catalogue.Regime.Reach;
import dev.conjugate.validation.row.Field;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Models of counts. */
final class CountModels {
    private CountModels() {}

    static Model betaBinomial(String name) {
        return new ModelBuilder<>(
                        name,
                        "successes ~ Binomial(trials, p)",
                        Families.beta(BetaBinomial.class, BetaBinomial::new, BetaBinomial::new))
                .reference(BetaBinomial.reference(), 0.5, 0.5)
                .fields(Field.count("successes"), Field.count("trials").withDefault(1, "n", "attempts"))
                .summary(Trials.Accumulator::new, (sum, row) -> sum.add(row.count(0), row.count(1), row.repeat()))
                .likelihood(
                        TrialsLikelihood::new, (sum, row) -> sum.addBinomial(row.count(0), row.count(1), row.repeat()))
                .predictsCount((belief, known) -> belief.predictive(known.count(1)))
                .simulates(
                        "trials=10",
                        (p, known, rng) ->
                                one(Simulators.multinomial(known.count(1), new double[] {p[0], 1 - p[0]}, rng)[0]))
                .tried(regimes -> regimes.boundary("successes=0,trials=400")
                        .farFromZero("alpha=0.5,beta=0.5", "successes=1e9,trials=1e9"));
    }

    static Model betaNegativeBinomial(String name) {
        return new ModelBuilder<>(
                        name,
                        "failures before that many successes of probability p",
                        Families.beta(
                                BetaNegativeBinomial.class, BetaNegativeBinomial::new, BetaNegativeBinomial::restore))
                .reference(BetaNegativeBinomial.reference(), 0, 0.5)
                .fields(Field.count("failures"), Field.count("successes").withDefault(1))
                .summary(
                        BetaNegativeBinomial.Waits.Accumulator::new,
                        (sum, row) -> sum.add(row.count(0), row.count(1), row.repeat()))
                .likelihood(
                        TrialsLikelihood::new,
                        (sum, row) -> sum.addNegativeBinomial(row.count(0), row.count(1), row.repeat()))
                .predictsCount((belief, known) -> belief.predictive(known.count(1)))
                .simulates("successes=3", (p, known, rng) -> one(Simulators.failuresBefore(known.count(1), p[0], rng)))
                .tried(regimes -> regimes.boundary("failures=0,successes=400")
                        .farFromZero("alpha=1,beta=1", "failures=1e9,successes=2"));
    }

    static Model gammaPoisson(String name) {
        return new ModelBuilder<>(
                        name,
                        "count ~ Poisson(lambda exposure)",
                        Families.gamma(GammaPoisson.class, GammaPoisson::new, GammaPoisson::restore))
                .reference(GammaPoisson.reference(), 0.5, 0)
                .fields(Field.count("count"), Field.real("exposure").withDefault(1))
                .summary(Counts.Accumulator::new, (sum, row) -> sum.add(row.count(0), row.number(1), row.repeat()))
                .likelihood(
                        ExposureLikelihood::new,
                        (sum, row) -> sum.addPoisson(row.count(0), row.number(1), row.repeat()))
                .predictsCount((belief, known) -> belief.predictive(known.number(1)))
                .simulates(
                        "exposure=2.5",
                        (lambda, known, rng) -> one(Simulators.poisson(lambda[0] * known.number(1), rng)))
                .tried(regimes -> regimes.boundary("count=0,exposure=400")
                        .farFromZero("shape=1,rate=1e-9", "count=1e9", "count=1000020000"));
    }

    static Model dirichletMultinomial(String name) {
        return new ModelBuilder<>(name, "count draws of that category", VectorFamilies.dirichlet())
                .reference(DirichletMultinomial.reference(List.of()))
                .fields(Field.label("category"), Field.count("count").withDefault(1, "n", "freq", "frequency"))
                .summaryFor(
                        belief -> belief.origin() == Belief.Origin.TYPED
                                ? new Tally.Accumulator(new LinkedHashSet<>(belief.categories()))
                                : new Tally.Accumulator(),
                        (sum, row) -> sum.add(row.label(0), row.count(1), row.repeat()))
                .likelihood(
                        CategoryLikelihood::new,
                        (sum, row) -> sum.add(row.label(0), row.count(1), row.repeat()),
                        CategoryLikelihood::inOrder)
                .predicts((belief, known) -> {
                    DirichletMultinomialLaw law = belief.predictive(known.count(1));
                    return IntStream.range(0, belief.categories().size())
                            .<Prediction>mapToObj(k ->
                                    new Prediction.OfCount(belief.categories().get(k), law.marginal(k)))
                            .toList();
                })
                .simulates("count=6", (p, known, rng) -> Simulators.multinomial(known.count(1), p, rng))
                .tried(CountModels::dirichletRegimes);
    }

    private static void dirichletRegimes(Regimes regimes) {
        Model model = regimes.model();
        regimes.boundary("category=c2,count=400")
                .farFromZero("c1=1,c2=1,c3=1", "category=c1,count=1e9", "category=c3,count=3")
                .simulated("2 categories", Reach.EVERYDAY, model.prior(shares(2, k -> 1)), 3)
                .simulated("5 categories", Reach.EVERYDAY, model.prior(shares(5, k -> 1)), 3)
                .simulated("10 categories", Reach.HARD, model.prior(shares(10, k -> 0.5)), 3)
                .typed("10 categories of shape 0.05", Reach.HARD, shares(10, k -> 0.05))
                .simulated("50 categories", Reach.EXTREME, model.prior(shares(50, k -> 1)), 20);
    }
}
