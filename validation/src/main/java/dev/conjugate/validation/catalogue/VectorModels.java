package dev.conjugate.validation.catalogue;

import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.sampling.model.MultivariateNormalLikelihood;
import dev.conjugate.sampling.model.NormalLikelihood;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Models whose fields are the user's own columns. */
final class VectorModels {
    private VectorModels() {}

    static Model linearRegression(String name, Design design) {
        List<String> columns = design.columns();
        List<String> predictors = design.predictors();
        return new ModelBuilder<>(
                        name, "response ~ Normal(beta . predictors, variance)", VectorFamilies.regression(design))
                .design(design)
                .reference(
                        design.hasIntercept()
                                ? LinearRegression.reference(predictors)
                                : LinearRegression.referenceWithoutIntercept(predictors),
                        0,
                        0,
                        -0.5 * design.coefficients().size(),
                        0)
                .schema(regressionRows(design))
                .summary(
                        () -> new Scatter.Accumulator(columns.size()),
                        (sum, row) -> sum.add(row.numbers(), row.repeat()))
                .likelihood(
                        () -> new NormalLikelihood(predictors.size(), design.hasIntercept()),
                        (sum, row) -> sum.add(row.numbers().clone(), row.repeat()))
                .predictsReal((belief, known) -> belief.predictive(Arrays.copyOf(known.numbers(), predictors.size())))
                .simulates(
                        "",
                        (theta, known, rng) -> Simulators.one(Simulators.normal(
                                Simulators.line(theta, known, design.hasIntercept()),
                                Math.sqrt(theta[theta.length - 1]),
                                rng)))
                .tried(regimes -> regimes.boundary("a=1,b=2,y=3", "a=2,b=4,y=6", "a=3,b=6,y=9")
                        .farFromZero(
                                "mean=0,kappa=1e-12,shape=1,scale=1",
                                "a=2000,b=999999.6,y=3.1",
                                "a=2001,b=1000010.4,y=3.4",
                                "a=2002,b=1000019.9,y=4.2",
                                "a=2003,b=1000030.2,y=4.4",
                                "a=2004,b=1000039.7,y=5.1")
                        .simulated(
                                "no intercept",
                                Regime.Reach.EVERYDAY,
                                ordinaryPrior(regimes.model().withoutIntercept(), 3),
                                8)
                        .simulated("2 coefficients", Regime.Reach.EVERYDAY, ordinaryPrior(regimes.model(), 2), 8)
                        .simulated("4 coefficients", Regime.Reach.EVERYDAY, ordinaryPrior(regimes.model(), 4), 15)
                        .simulated("20 coefficients", Regime.Reach.HARD, ordinaryPrior(regimes.model(), 20), 60));
    }

    static Schema regressionRows(Design design) {
        List<String> columns = design.columns();
        return new Schema(
                Schema.Columns.REGRESSION, fields(columns), List.of(columns.get(columns.size() - 1)), Map.of());
    }

    static Model multivariateNormal(String name, Design design) {
        List<String> variables = design.columns();
        int d = variables.size();
        var schema = new Schema(Schema.Columns.VARIABLES, fields(variables), variables, Map.of());
        return new ModelBuilder<>(name, "variables ~ Normal(mu, covariance)", VectorFamilies.wishart(variables))
                .design(design)
                .reference(MultivariateNormal.reference(variables), 0, 0, -1, 0)
                .schema(schema)
                .summary(() -> new Scatter.Accumulator(d), (sum, row) -> sum.add(row.numbers(), row.repeat()))
                .likelihood(
                        () -> new MultivariateNormalLikelihood(d),
                        (sum, row) -> sum.add(row.numbers().clone(), row.repeat()))
                .predicts((belief, known) -> IntStream.range(0, d)
                        .<Prediction>mapToObj(j -> new Prediction.OfReal(
                                variables.get(j), belief.predictive().marginal(j)))
                        .toList())
                .simulates("", (theta, known, rng) -> Simulators.multivariateNormal(d, theta, rng))
                .tried(regimes -> regimes.boundary("a=1,b=2", "a=20,b=40", "a=-30,b=-60")
                        .farFromZero(
                                "mean=1e9,kappa=0.01,df=4,scale=0.1",
                                "a=1000000001.5,b=999999997.1",
                                "a=1000000001.9,b=999999997.8",
                                "a=1000000001.2,b=999999996.9")
                        // At shape 0.05, one matrix in six of two variables is singular once its entries are doubles.
                        .smallShapeIsExtreme()
                        .simulated(
                                "1 variable of shape 0.05",
                                Regime.Reach.HARD,
                                regimes.model().withColumns(List.of("a")).prior("mean=1,kappa=0.5,df=0.1,scale=4"),
                                0)
                        .simulated("3 variables", Regime.Reach.EVERYDAY, ordinaryPrior(regimes.model(), 3), 15)
                        .simulated("4 variables", Regime.Reach.HARD, ordinaryPrior(regimes.model(), 4), 20));
    }

    private static List<Field> fields(List<String> columns) {
        if (Set.copyOf(columns).size() < columns.size()) {
            throw new InputException("a column is named twice among " + Wording.list(columns));
        }
        return columns.stream().map(Field::real).toList();
    }

    private static Prior ordinaryPrior(Model model, int columns) {
        Model sized = model.withColumns(
                IntStream.rangeClosed(1, columns).mapToObj(j -> "x" + j).toList());
        return sized.prior(sized.family().examples().ordinary());
    }
}
