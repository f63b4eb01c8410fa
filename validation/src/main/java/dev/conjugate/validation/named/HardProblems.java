package dev.conjugate.validation.named;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The hard tier. */
final class HardProblems {
    private static final String RUBIN = "Rubin 1981, via Gelman et al., Bayesian Data Analysis";
    private static final String NEAL = "Neal 2003";

    private HardProblems() {}

    static List<NamedProblem> all() {
        return List.of(
                published(
                        "eight-schools-centred",
                        "the groups form a funnel with tau, whose mass reaches down to 0",
                        RUBIN,
                        () -> PublishedData.eightSchools(false)),
                published(
                        "eight-schools-noncentred",
                        "the same posterior without the funnel; tau has a long tail",
                        RUBIN,
                        () -> PublishedData.eightSchools(true)),
                published(
                        "rat-tumours",
                        "71 centred groups with few trials each, 14 of them without a success",
                        "Tarone 1982",
                        PublishedData::ratTumours),
                published(
                        "pumps",
                        "skewed rates whose exposures span a factor of 120",
                        "Gaver and O'Muircheartaigh 1987",
                        PublishedData::pumps),
                published(
                        "funnel-10",
                        "one parameter sets the scale of nine others, over a 400-fold range",
                        NEAL,
                        () -> new Funnel(10, 3)),
                published(
                        "funnel-100",
                        "a funnel whose neck 99 parameters must enter together",
                        NEAL,
                        () -> new Funnel(100, 3)),
                published(
                        "banana",
                        "a thin, bent ridge that no linear map straightens",
                        "Haario, Saksman and Tamminen 1999",
                        () -> new Banana(10, 0.03)),
                invented(
                        "far-modes-1",
                        "two modes, with 75% and 25% of the mass, and a valley 200 log units deep",
                        data -> typed(
                                mixture(Catalogue.NORMAL_NORMAL.model(), 0.75, "mean=-20,sd=1", "mean=10,sd=0.5"))),
                invented(
                        "far-modes-10",
                        "two such modes of unequal width in ten dimensions",
                        data -> typed(mixture(
                                SyntheticData.regressionOn(8),
                                0.75,
                                "mean=-8,kappa=1,shape=50,scale=50",
                                "mean=4,kappa=4,shape=50,scale=50"))),
                invented(
                        "spike-and-slab",
                        "a narrow spike on a slab 45 times as wide",
                        data -> typed(
                                mixture(Catalogue.NORMAL_NORMAL.model(), 0.3, "mean=0,sd=1", "mean=0,sd=100"),
                                "x=30,sd=50")),
                invented("cauchy", "tails so heavy that there is no mean", data -> new HeavyTails(1, 1)),
                invented(
                        "student-t-10",
                        "heavy tails that ten parameters enter together",
                        data -> new HeavyTails(10, 3)),
                invented(
                        "two-observations",
                        "the mean has Cauchy-like tails, and forms a funnel with the variance",
                        data -> typed(
                                Catalogue.NORMAL_INVERSE_GAMMA
                                        .model()
                                        .prior("mean=0,kappa=0.001,shape=0.001,scale=0.001"),
                                "x=1.2",
                                "x=2.9")),
                invented(
                        "ill-conditioned-regression",
                        "collinear predictors give a condition number of 1e6",
                        SyntheticData::illConditionedRegression),
                invented(
                        "regression-100",
                        "100 correlated coefficients",
                        data -> data.correlatedRegression("mean=0,kappa=1,shape=2,scale=2", 100, 200)),
                invented(
                        "wide-regression",
                        "30 coefficients and 10 rows, so most follow the variance into a funnel",
                        data -> data.correlatedRegression("mean=0,kappa=1,shape=2,scale=2", 30, 10)),
                invented(
                        "uncentred-years",
                        "intercept and slope have a correlation of -0.99999",
                        SyntheticData::trendOverYears),
                invented(
                        "unequal-units",
                        "the coefficients' sds span a factor of a million",
                        SyntheticData::regressionInUnequalUnits),
                invented(
                        "sparse-simplex",
                        "seven of ten shares were never seen, and span tens of orders of magnitude",
                        data -> sparseSimplex()),
                invented(
                        "no-events",
                        "the log of the rate has a long tail on one side and a wall on the other",
                        data -> typed(
                                Catalogue.GAMMA_POISSON.model().prior("shape=0.1,rate=0.1"), "count=0,exposure=250")),
                invented(
                        "nearly-singular-covariance",
                        "one variable is almost the sum of the other two",
                        SyntheticData::nearlySingularCovariance),
                invented(
                        "covariance-10", "a 10 by 10 covariance matrix from 30 rows", data -> data.largeCovariance(10)),
                invented(
                        "prior-in-conflict",
                        "the mass lies far from the prior, the data and the origin",
                        data -> typed(
                                Catalogue.NORMAL_INVERSE_GAMMA.model().prior("mean=0,kappa=5,shape=10,scale=10"),
                                "x=1001.3",
                                "x=998.2",
                                "x=1000.4",
                                "x=999.1",
                                "x=1002.0")));
    }

    private static Source sparseSimplex() {
        String concentrations =
                IntStream.rangeClosed(1, 10).mapToObj(k -> "c" + k + "=0.1").collect(Collectors.joining(","));
        return typed(
                Catalogue.DIRICHLET_MULTINOMIAL.model().prior(concentrations),
                "category=c2,count=40",
                "category=c5,count=9",
                "category=c9,count=1");
    }

    private static Prior mixture(Model model, double firstWeight, String first, String second) {
        return Mixtures.of(
                new double[] {firstWeight, 1 - firstWeight}, List.of(model.prior(first), model.prior(second)));
    }

    private static Source typed(Prior prior, String... rows) {
        List<Field> fields = prior.belief().model().fields();
        return new ModelSource(
                prior, Arrays.stream(rows).map(row -> Row.parse(fields, row)).toList());
    }

    private static NamedProblem published(String name, String difficulty, String credit, Supplier<Source> source) {
        return new NamedProblem(name, Tier.HARD, difficulty, Optional.of(credit), source);
    }

    private static NamedProblem invented(String name, String difficulty, Function<SyntheticData, Source> source) {
        return new NamedProblem(name, Tier.HARD, difficulty, Optional.empty(), () -> source.apply(new SyntheticData()));
    }
}
