package dev.conjugate.validation.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.BetaBinomialLaw;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.NegativeBinomial;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.proposal.Proposal;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Row;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The suite's own checks, at the level that each has in a full run, must FAIL every one of these faults. {@link SuiteTest}
 * shows that they pass the same problems without them.
 */
class PlantedFaultsTest {
    private static final double ALPHA = 1e-7;
    private static final long SEED = 1;
    private static final String SCALE = "half-normal,scale=1";
    private static final int DRAWS = 200_000;

    private static final Posed BINOMIAL = problem("beta-binomial", "alpha=2,beta=2", "successes=7,trials=20");
    private static final Posed POISSON = problem("gamma-poisson", "shape=3,rate=5", "count=3,exposure=2");
    // Four values of mean 5 and sum of squares 2, which give mean 4, kappa 5, shape 5 and rate 13.
    private static final Posed NORMAL =
            problem("normal-gamma", "mean=0,kappa=1,shape=3,rate=2", "x=4", "x=5", "x=5", "x=6");
    private static final Posed REGRESSION =
            Catalogue.named("linear-regression").ordinary().pose();
    private static final Posed VECTORS =
            Catalogue.named("multivariate-normal").ordinary().pose();

    static Stream<Arguments> wrongUpdates() {
        Posed thousand = problem("beta-binomial", "alpha=1,beta=1", "successes=1,repeat=400", "successes=0,repeat=600");
        Posed censored = problem("gamma-exponential", "shape=2,rate=1", "time=1,repeat=30", "time=2,event=0");
        Posed uniform = problem("pareto-uniform", "shape=2,minimum=5", "x=4.9");
        Posed shares = problem("dirichlet-multinomial", "a=1,b=1,c=1", "category=a,count=30", "category=b,count=29");
        return Stream.of(
                fault("scale for rate in an update", () -> wrongPosterior(POISSON, "shape=6,rate=2.2")),
                fault("exposure counted as one", () -> wrongPosterior(POISSON, "shape=6,rate=6")),
                fault("trials for failures", () -> wrongPosterior(BINOMIAL, "alpha=9,beta=22")),
                fault("the prior for the posterior", () -> wrongPosterior(BINOMIAL, "alpha=2,beta=2")),
                fault("one observation in a thousand dropped", () -> wrongPosterior(thousand, "alpha=400,beta=601")),
                fault(
                        "Normal-Gamma without the prior-mean term",
                        () -> wrongPosterior(NORMAL, "mean=4,kappa=5,shape=5,rate=3")),
                fault(
                        "half an observation too many in the shape",
                        () -> wrongPosterior(NORMAL, "mean=4,kappa=5,shape=5.5,rate=13")),
                fault("kappa without the prior's", () -> wrongPosterior(NORMAL, "mean=4,kappa=4,shape=5,rate=13")),
                fault("a censored time counted as an event", () -> wrongPosterior(censored, "shape=33,rate=33")),
                fault(
                        "the largest value for the edge, despite the prior",
                        () -> wrongPosterior(uniform, "shape=3,minimum=4.9")),
                fault("two categories swapped", () -> wrongPosterior(shares, "a=30,b=31,c=1")),
                fault(
                        "Wishart degrees of freedom off by one",
                        () -> changed(VECTORS, belief -> {
                            var right = (MultivariateNormal) belief.conjugate();
                            return Map.entry("df", right.df() + 1);
                        })),
                fault(
                        "regression without the off-diagonal of X'X",
                        () -> changed(REGRESSION, belief -> {
                            double[][] kappa = ((LinearRegression) belief.conjugate()).kappa();
                            kappa[1][2] = 0;
                            kappa[2][1] = 0;
                            kappa[0][1] = 0;
                            kappa[1][0] = 0;
                            return Map.entry("kappa", kappa);
                        })));
    }

    /** Each posterior is exact for a slightly wrong model. */
    static Stream<Arguments> wrongScaleModels() {
        return Stream.of(
                fault(
                        "a half-Cauchy for a half-Normal tau",
                        () -> misread("hierarchical-normal", "half-cauchy,scale=1", row -> {})),
                fault(
                        "a group's variance for its sd",
                        () -> misread("hierarchical-normal", SCALE, row -> row.set(2, Math.pow(row.number(2), 2)))),
                fault(
                        "one trial too many in each group",
                        () -> misread("hierarchical-binomial", SCALE, row -> row.setCount(2, row.count(2) + 1))),
                fault(
                        "a scale prior 10% too wide",
                        () -> misread("hierarchical-poisson", "half-normal,scale=1.1", row -> {})),
                fault(
                        "a flat prior for sigma's log",
                        () -> misread("semiconjugate-regression", "log-normal,meanlog=0,sdlog=50", row -> {})),
                fault(
                        "groups drawn apart from tau",
                        () -> wrongDraws(
                                Catalogue.named("hierarchical-normal")
                                        .ordinary()
                                        .pose(),
                                PlantedFaultsTest::unpair)));
    }

    private static Judgement misread(String name, String scalePrior, Consumer<Row> spoil) {
        Regime right = Catalogue.named(name).ordinary();
        Prior prior = Catalogue.named(name)
                .withScalePrior(scalePrior)
                .restore(right.prior().typed(), false);
        List<Row> rows = right.rows().stream().map(Row::copy).toList();
        rows.forEach(spoil);
        Posed wrong = prior.pose(rows::forEach);
        var mixed = new Posed(wrong.exact(), wrong.likelihood(), right.pose().target());
        return PosteriorCheck.run(mixed, wrong.truth(), SamplerKind.IMPORTANCE, ALPHA, SEED);
    }

    static Stream<Arguments> wrongReports() {
        var exact = (NormalGamma) NORMAL.posterior();
        Marginal mu = exact.marginals().get(0);
        Marginal precision = exact.marginals().get(1);
        double conditionalSd = 1 / Math.sqrt(exact.kappa() * precision.mean());
        Beta p = Beta.of(9, 15);
        return Stream.of(
                fault("evidence without its constant", () -> wrongEvidence(BINOMIAL, -Math.log(77_520))),
                fault("evidence a thousandth too high", () -> wrongEvidence(NORMAL, 1e-3)),
                fault(
                        "the conditional sd reported as the marginal one",
                        () -> wrongMarginals(
                                NORMAL, new Marginal("mu", mu.mean(), conditionalSd, mu.law()), precision)),
                fault(
                        "a Normal marginal where a t belongs",
                        () -> wrongMarginals(NORMAL, Marginal.of("mu", Normal.of(mu.mean(), mu.sd())), precision)),
                fault(
                        "the mode reported as the mean",
                        () -> wrongMarginals(
                                BINOMIAL, new Marginal("p", 8.0 / 22, p.standardDeviation(), Optional.of(p)))),
                fault(
                        "a 95% interval with 5% in each tail",
                        () -> wrongMarginals(
                                BINOMIAL,
                                Marginal.of(
                                        "p", override(Continuous.class, p, "interval", unused -> p.interval(0.9))))));
    }

    static Stream<Arguments> wrongPredictives() {
        double scale = Math.sqrt(13.0 / 5);
        return Stream.of(
                fault(
                        "a Poisson predictive that scales the shape by the exposure",
                        () -> wrongPredictive(
                                POISSON, new Prediction.OfCount("count", NegativeBinomial.ofOdds(6 * 2.5, 7, 1)))),
                fault(
                        "a t predictive with kappa as its degrees of freedom",
                        () -> wrongPredictive(
                                NORMAL, new Prediction.OfReal("x", StudentT.of(5, 4, scale * Math.sqrt(1.2))))),
                fault(
                        "a t predictive without 1 + 1/kappa",
                        () -> wrongPredictive(NORMAL, new Prediction.OfReal("x", StudentT.of(10, 4, scale)))),
                fault(
                        "a binomial predictive at the posterior mean",
                        () -> wrongPredictive(
                                BINOMIAL, new Prediction.OfCount("successes", BetaBinomialLaw.of(10, 9e9, 15e9)))));
    }

    static Stream<Arguments> wrongSamplers() {
        Target target = BINOMIAL.target();
        return Stream.of(
                fault(
                        "variance draws off by kappa",
                        () -> wrongDraws(NORMAL, columns -> Arrays.setAll(columns[1], i -> columns[1][i] * 5))),
                fault(
                        "mean draws without kappa",
                        () -> wrongDraws(
                                NORMAL,
                                columns -> Arrays.setAll(columns[0], i -> 4 + (columns[0][i] - 4) * Math.sqrt(5)))),
                fault("independent marginals for a joint law", () -> wrongDraws(NORMAL, PlantedFaultsTest::unpair)),
                fault("coefficients drawn independently", () -> wrongDraws(REGRESSION, PlantedFaultsTest::unpair)),
                fault(
                        "a forgotten Jacobian",
                        () -> judge(BINOMIAL, new RejectionSampler().sample(withoutJacobian(target), DRAWS, SEED))),
                fault(
                        "weights without the proposal density",
                        () -> judge(
                                BINOMIAL,
                                new ImportanceSampler()
                                        .withProposal(Proposal.of(
                                                rng -> Beta.of(2, 2)
                                                        .createSampler(rng)
                                                        .sample(),
                                                p -> 0))
                                        .sample(target, DRAWS, SEED))),
                fault("an envelope that is 10% too low", () -> judge(BINOMIAL, rejectionUnderLowEnvelope())),
                fault("two blocks on one random stream", () -> {
                    double[] draws = exactDraws(BINOMIAL)[0];
                    System.arraycopy(draws, 1000, draws, 150_001, 1024);
                    return judge(BINOMIAL, Draws.independent(draws));
                }),
                fault(
                        "the top 0.1% cut off",
                        () -> {
                            double top = Beta.of(9, 15).inverseSurvivalProbability(0.001);
                            return judge(
                                    BINOMIAL,
                                    Draws.independent(Arrays.stream(exactDraws(BINOMIAL)[0])
                                            .filter(p -> p < top)
                                            .toArray()));
                        }),
                fault("one draw left at its initial zero", () -> {
                    double[] draws = exactDraws(POISSON)[0];
                    draws[777] = 0;
                    return judge(POISSON, Draws.independent(draws));
                }),
                fault("a posterior that ignores the data, seen by calibration", () -> {
                    Model right = BINOMIAL.exact().model();
                    Function<Belief, Data> deaf =
                            belief -> override(Data.class, right.summary().apply(belief), "add", unused -> null);
                    Model wrong = new Model(
                            right.name(),
                            right.description(),
                            right.schema(),
                            right.design(),
                            right.family(),
                            right.reference(),
                            right.referenceNumbers(),
                            deaf,
                            right.likelihood(),
                            right.predictive(),
                            right.simulator(),
                            right.ownRegimes());
                    return Calibration.run(wrong.prior("alpha=2,beta=2"), ALPHA, SEED)
                            .judgement();
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"wrongUpdates", "wrongScaleModels", "wrongReports", "wrongPredictives", "wrongSamplers"})
    void isCaught(String fault, Supplier<Judgement> check) {
        Judgement judgement = check.get();
        assertThat(judgement.verdict()).as(judgement.reason()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void theFaultsStartFromProblemsThatPass() {
        assertThat(wrongPosterior(NORMAL, "mean=4,kappa=5,shape=5,rate=13").verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(wrongPredictive(NORMAL, new Prediction.OfReal("x", StudentT.of(10, 4, Math.sqrt(13.0 / 5 * 1.2))))
                        .verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(judge(BINOMIAL, Draws.independent(exactDraws(BINOMIAL))).verdict())
                .isEqualTo(Verdict.PASS);
    }

    private static Arguments fault(String name, Supplier<Judgement> check) {
        return Arguments.of(name, check);
    }

    private static Posed problem(String name, String prior, String... rows) {
        Model model = Catalogue.named(name);
        return model.prior(prior)
                .pose(add -> Arrays.stream(rows)
                        .map(row -> Row.parse(model.fields(), row))
                        .forEach(add));
    }

    private static Judgement wrongPosterior(Posed problem, String posterior) {
        return wrongPosterior(problem, problem.exact().model().prior(posterior));
    }

    private static Judgement changed(Posed problem, Function<Belief, Map.Entry<String, Object>> change) {
        Map<String, Object> values =
                problem.exact().posterior().hyperparameters().asMap();
        Map.Entry<String, Object> wrong = change.apply(problem.exact().posterior());
        values.put(wrong.getKey(), wrong.getValue());
        return wrongPosterior(
                problem,
                problem.exact()
                        .model()
                        .restore(
                                Hyperparameters.of(List.copyOf(values.keySet()), List.copyOf(values.values())), false));
    }

    private static Judgement wrongPosterior(Posed problem, Prior posterior) {
        Posed wrong = with(problem, posterior.belief().conjugate(), 0);
        return PosteriorCheck.run(wrong, wrong.truth(), SamplerKind.IMPORTANCE, ALPHA, SEED);
    }

    private static Judgement wrongEvidence(Posed problem, double error) {
        return PosteriorCheck.run(
                with(problem, problem.posterior(), error), problem.truth(), SamplerKind.IMPORTANCE, ALPHA, SEED);
    }

    private static Judgement wrongMarginals(Posed problem, Marginal... marginals) {
        return spoilt(problem, "marginals", unused -> List.of(marginals), SamplerKind.REJECTION);
    }

    private static Judgement wrongDraws(Posed problem, Consumer<double[][]> spoil) {
        Function<Object[], Object> fill = arguments -> {
            problem.posterior()
                    .fill((UniformRandomProvider) arguments[0], (double[][]) arguments[1], (int) arguments[2]);
            spoil.accept((double[][]) arguments[1]);
            return null;
        };
        return spoilt(problem, "fill", fill, SamplerKind.EXACT);
    }

    private static Judgement wrongPredictive(Posed problem, Prediction prediction) {
        return PredictiveCheck.run(problem, known -> List.of(prediction), ALPHA, SEED);
    }

    private static Judgement judge(Posed problem, Draws draws) {
        return new Battery(ALPHA, 0.25).judge(problem.truth(), draws);
    }

    private static Judgement spoilt(
            Posed problem, String method, Function<Object[], Object> answer, SamplerKind sampler) {
        Conjugate<?> spoilt = override(Conjugate.class, problem.posterior(), method, answer);
        return PosteriorCheck.run(with(problem, spoilt, 0), problem.truth(), sampler, ALPHA, SEED);
    }

    private static Posed with(Posed problem, Conjugate<?> posterior, double evidenceError) {
        Update exact = problem.exact();
        var wrong = new Update(
                exact.prior(),
                exact.rows(),
                new Belief(exact.model(), posterior, Belief.Origin.TYPED),
                OptionalDouble.of(exact.logEvidence().orElseThrow() + evidenceError));
        return new Posed(wrong, problem.likelihood(), problem.target());
    }

    private static double[][] exactDraws(Posed problem) {
        return new double[][] {SamplerKind.EXACT.plan(problem, DRAWS, SEED, 1).values(0)};
    }

    /** Pairs each value of the second parameter with the other parameters of another draw. */
    private static void unpair(double[][] columns) {
        double[] original = columns[1].clone();
        Arrays.setAll(columns[1], i -> original[i ^ 1]);
    }

    private static Target withoutJacobian(Target target) {
        return override(Target.class, target, "addLogDensity", arguments -> {
            var points = (Points) arguments[0];
            double[] logDensity = (double[]) arguments[1];
            target.addLogDensity(points, logDensity);
            IntStream.range(0, points.size())
                    .forEach(i -> logDensity[i] -= points.log(0)[i] + points.logComplement(0)[i]);
            return null;
        });
    }

    private static Draws rejectionUnderLowEnvelope() {
        var law = BetaDistribution.of(9, 15);
        double envelope = 0.9 * law.density(8.0 / 22);
        UniformRandomProvider rng = Chunks.stream(SEED, 0);
        return Draws.independent(rng.doubles()
                .filter(p -> rng.nextDouble() * envelope < law.density(p))
                .limit(DRAWS)
                .toArray());
    }

    /** The object with one method of its interface answered differently. */
    private static <T> T override(Class<T> type, T original, String name, Function<Object[], Object> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals(name) ? answer.apply(arguments) : method.invoke(original, arguments)));
    }
}
