package dev.conjugate.validation.catalogue;

import static dev.conjugate.validation.catalogue.Simulators.one;

import dev.conjugate.core.hierarchy.Grouped;
import dev.conjugate.core.hierarchy.HierarchicalBinomial;
import dev.conjugate.core.hierarchy.HierarchicalNormal;
import dev.conjugate.core.hierarchy.HierarchicalPoisson;
import dev.conjugate.core.hierarchy.SemiconjugateRegression;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.sampling.model.GroupLikelihood;
import dev.conjugate.sampling.model.NormalLikelihood;
import dev.conjugate.validation.catalogue.Regime.Reach;
import dev.conjugate.validation.row.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Models that are conjugate given one unknown scale. In the hierarchies, a row to predict without a group is of a new one. */
final class ScaleModels {
    /** Each model's design until the user has chosen. */
    static final Design EXAMPLE = Design.FIXED.withScalePrior(TypedScale.parse("half-normal,scale=1"));

    private static final Field GROUP = Field.label("group");

    private ScaleModels() {}

    static Model hierarchicalNormal(String name, Design design) {
        TypedScale tau = design.scalePrior().orElseThrow();
        Family<HierarchicalNormal> family = ScaleFamilies.hierarchy(
                HierarchicalNormal.class,
                Families.normal(),
                mu -> mu.isProper()
                        ? new HierarchicalNormal(mu.mean(), mu.sd(), tau.exact())
                        : HierarchicalNormal.reference(tau.exact()),
                HierarchicalNormal::restore,
                tau);
        return new ModelBuilder<>(name, "x ~ Normal(theta[group], sd), theta ~ Normal(mu, tau)", family)
                .design(design)
                .reference(HierarchicalNormal.reference(tau.exact()), 0, Double.POSITIVE_INFINITY)
                .schema(rows(Field.real("x"), Field.real("sd")))
                .summary(
                        Grouped::measurements,
                        (sum, row) -> sum.add(row.label(0), row.number(1), row.number(2), row.repeat()))
                .likelihood(
                        GroupLikelihood::normal,
                        (sum, row) -> sum.group(row.label(0)).add(row.number(1), row.number(2), row.repeat()))
                .predictsReal((belief, known) -> known.label(0).isEmpty()
                        ? belief.newGroupPredictive(known.number(2))
                        : belief.predictive(known.label(0), known.number(2)))
                .simulates(
                        "sd=1.5",
                        (top, known, rng) ->
                                one(Simulators.normal(Simulators.normal(top[0], top[1], rng), known.number(2), rng)))
                .tried(regimes -> groups(
                        regimes,
                        "mean=1,sd=2",
                        "mean=-12,sd=0.5",
                        "x=%s,sd=%s",
                        "2.9 0.3, -0.4 0.25, 1.3 0.4, 0.2 0.2",
                        "1.1 0.8, 0.9 0.6, 1 0.5, 1.05 1"));
    }

    static Model hierarchicalBinomial(String name, Design design) {
        TypedScale tau = design.scalePrior().orElseThrow();
        Family<HierarchicalBinomial> family = ScaleFamilies.hierarchy(
                HierarchicalBinomial.class,
                Families.beta(BetaBinomial.class, BetaBinomial::new, BetaBinomial::new),
                mu -> new HierarchicalBinomial(mu.alpha(), mu.beta(), tau.exact()),
                HierarchicalBinomial::restore,
                tau);
        return new ModelBuilder<>(
                        name, "successes ~ Binomial(trials, p[group]), p ~ Beta(mu/tau^2, (1 - mu)/tau^2)", family)
                .design(design)
                .reference(HierarchicalBinomial.reference(tau.exact()), 0.5, 0.5)
                .schema(rows(Field.count("successes"), Field.count("trials").withDefault(1, "n", "attempts")))
                .summary(Grouped::trials, (sum, row) -> sum.add(row.label(0), row.count(1), row.count(2), row.repeat()))
                .likelihood(
                        GroupLikelihood::binomial,
                        (sum, row) -> sum.group(row.label(0)).addBinomial(row.count(1), row.count(2), row.repeat()))
                .predictsCount((belief, known) -> known.label(0).isEmpty()
                        ? belief.newGroupPredictive(known.count(2))
                        : belief.predictive(known.label(0), known.count(2)))
                .simulates("trials=10", (top, known, rng) -> {
                    double size = 1 / (top[1] * top[1]);
                    double p = Simulators.beta(top[0] * size, (1 - top[0]) * size, rng);
                    return one(Simulators.multinomial(known.count(2), new double[] {p, 1 - p}, rng)[0]);
                })
                .tried(regimes -> groups(
                        regimes,
                        "alpha=6,beta=9",
                        "alpha=90,beta=10",
                        "successes=%s,trials=%s",
                        "4 40, 21 35, 12 50, 28 60",
                        "12 40, 9 30, 15 50, 18 60"));
    }

    static Model hierarchicalPoisson(String name, Design design) {
        TypedScale tau = design.scalePrior().orElseThrow();
        Family<HierarchicalPoisson> family = ScaleFamilies.hierarchy(
                HierarchicalPoisson.class,
                Families.gamma(GammaPoisson.class, GammaPoisson::new, GammaPoisson::restore),
                mu -> mu.isProper()
                        ? new HierarchicalPoisson(mu.shape(), mu.rate(), tau.exact())
                        : HierarchicalPoisson.reference(tau.exact()),
                HierarchicalPoisson::restore,
                tau);
        return new ModelBuilder<>(
                        name,
                        "count ~ Poisson(lambda[group] exposure), lambda ~ Gamma(1/tau^2, rate 1/(mu tau^2))",
                        family)
                .design(design)
                .reference(HierarchicalPoisson.reference(tau.exact()), 0.5, 0)
                .schema(rows(Field.count("count"), Field.real("exposure").withDefault(1)))
                .summary(
                        Grouped::counts, (sum, row) -> sum.add(row.label(0), row.count(1), row.number(2), row.repeat()))
                .likelihood(
                        GroupLikelihood::poisson,
                        (sum, row) -> sum.group(row.label(0)).addPoisson(row.count(1), row.number(2), row.repeat()))
                .predictsCount((belief, known) -> known.label(0).isEmpty()
                        ? belief.newGroupPredictive(known.number(2))
                        : belief.predictive(known.label(0), known.number(2)))
                .simulates("exposure=2.5", (top, known, rng) -> {
                    double shape = 1 / (top[1] * top[1]);
                    double mean = Simulators.gamma(shape, shape / top[0], rng) * known.number(2);
                    return one(mean > 0 ? Simulators.poisson(mean, rng) : 0);
                })
                .tried(regimes -> groups(
                        regimes,
                        "shape=6,rate=4",
                        "shape=300,rate=20",
                        "count=%s,exposure=%s",
                        "5 12, 31 9.5, 14 10, 22 7",
                        "18 12, 14 9.5, 15 10, 11 7"));
    }

    static Model semiconjugateRegression(String name, Design design) {
        int predictors = design.predictors().size();
        return new ModelBuilder<>(
                        name,
                        "response ~ Normal(beta . predictors, sigma), with independent priors",
                        ScaleFamilies.regression(design))
                .design(design)
                .reference(
                        SemiconjugateRegression.reference(
                                design.predictors(),
                                design.hasIntercept(),
                                design.scalePrior().orElseThrow().exact()),
                        0,
                        Double.POSITIVE_INFINITY)
                .schema(VectorModels.regressionRows(design))
                .summary(
                        () -> new Scatter.Accumulator(predictors + 1),
                        (sum, row) -> sum.add(row.numbers(), row.repeat()))
                .likelihood(
                        () -> new NormalLikelihood(predictors, design.hasIntercept()),
                        (sum, row) -> sum.add(row.numbers().clone(), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(Arrays.copyOf(known.numbers(), predictors)))
                .simulates(
                        "",
                        (theta, known, rng) -> one(Simulators.normal(
                                Simulators.line(theta, known, design.hasIntercept()), theta[theta.length - 1], rng)))
                .tried(regimes -> regimes.simulated(
                        "no intercept",
                        Reach.EVERYDAY,
                        regimes.model()
                                .withoutIntercept()
                                .withScalePrior("half-cauchy,scale=2")
                                .prior("mean=1,sd=2"),
                        0));
    }

    /** The group and then the plain model's fields, of which the first is predicted. */
    private static Schema rows(Field outcome, Field size) {
        return new Schema(Schema.Columns.FIXED, List.of(GROUP, outcome, size), List.of(outcome.name()), Map.of());
    }

    /**
     * A hierarchy's regimes, which between them use every scale prior.
     *
     * @param row the form of a group's row, for the pairs of numbers in {@code differing} and {@code alike}
     */
    private static void groups(
            Regimes regimes, String prior, String conflicting, String row, String differing, String alike) {
        Model model = regimes.model();
        String[] rows = rows(row, differing);
        regimes.onlyOwn()
                .typed(
                        Regimes.ORDINARY,
                        Reach.EVERYDAY,
                        model.withScalePrior("half-normal,scale=1").prior(prior),
                        rows)
                .typed(
                        "no data",
                        Reach.HARD,
                        model.withScalePrior("half-cauchy,scale=0.3").prior(prior))
                .typed(
                        "one group",
                        Reach.HARD,
                        model.withScalePrior("log-normal,meanlog=-1,sdlog=0.5").prior(prior),
                        rows[0])
                .typed(
                        "groups that do not differ",
                        Reach.HARD,
                        model.withScalePrior("exponential,rate=4").prior(prior),
                        rows(row, alike))
                .typed(
                        "prior in conflict",
                        Reach.HARD,
                        model.withScalePrior("half-t,df=4,scale=1").prior(conflicting),
                        rows);
    }

    private static String[] rows(String form, String pairs) {
        String[] groups = pairs.split(", ", -1);
        return IntStream.range(0, groups.length)
                .mapToObj(j -> "group=" + (char) ('A' + j) + "," + form.formatted((Object[]) groups[j].split(" ", -1)))
                .toArray(String[]::new);
    }
}
