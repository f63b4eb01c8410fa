package dev.conjugate.validation.catalogue;

import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.model.Priors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The families whose size depends on the user's categories or columns. */
final class VectorFamilies {
    private static final String KAPPA_ROOT = "kappaRoot";
    private static final String SCALE_ROOT = "scaleRoot";

    private VectorFamilies() {}

    /** A Dirichlet, whose hyperparameters are named after the categories. */
    static Family<DirichletMultinomial> dirichlet() {
        return new Family<>(
                DirichletMultinomial.class,
                List.of("red", "green", "..."),
                given -> new DirichletMultinomial(given.names(), given.numbers()),
                given -> DirichletMultinomial.restore(given.names(), given.numbers()),
                belief -> Hyperparameters.of(belief.categories(), belief.concentrations()),
                given -> Priors.dirichlet(given.numbers()),
                new Family.Examples(
                        shares(3, k -> 2 + k),
                        shares(3, k -> 0.01),
                        shares(3, k -> k == 0 ? 1e6 : 100),
                        a -> shares(3, k -> a)));
    }

    /** A typed prior of that many categories, c1, c2 and so on. */
    static String shares(int categories, IntToDoubleFunction concentration) {
        return IntStream.range(0, categories)
                .mapToObj(k -> "c" + (k + 1) + "=" + concentration.applyAsDouble(k))
                .collect(Collectors.joining(","));
    }

    /** The Normal-inverse-Gamma prior of a regression on these predictors. */
    static Family<LinearRegression> regression(Design design) {
        List<String> predictors = design.predictors();
        int size = design.coefficients().size();
        List<String> names = List.of("mean", "kappa", "shape", "scale");
        Function<Hyperparameters, LinearRegression> create = given -> {
            double[] mean = given.expect(names, KAPPA_ROOT).vector("mean", size);
            double[][] kappa = given.matrix("kappa", size);
            return design.hasIntercept()
                    ? new LinearRegression(predictors, mean, kappa, given.number("shape"), given.number("scale"))
                    : LinearRegression.withoutIntercept(
                            predictors, mean, kappa, given.number("shape"), given.number("scale"));
        };
        return new Family<>(
                LinearRegression.class,
                names,
                create,
                given -> given.expect(names, KAPPA_ROOT)
                        .savedRoot("kappa", size)
                        .map(root -> LinearRegression.restore(Map.of(
                                "predictors", predictors,
                                "intercept", design.hasIntercept(),
                                "mean", Hyperparameters.list(given.vector("mean", size)),
                                "kappaRoot",
                                        Arrays.stream(root)
                                                .map(Hyperparameters::list)
                                                .toList(),
                                "shape", given.number("shape"),
                                "scale", given.number("scale"))))
                        .orElseGet(() -> create.apply(given)),
                belief -> Hyperparameters.of(
                        List.of("mean", "kappa", "shape", "scale", KAPPA_ROOT),
                        List.<Object>of(
                                belief.mean(), belief.kappa(), belief.shape(), belief.scale(), belief.kappaRoot())),
                given -> Priors.normalInverseGamma(
                        given.vector("mean", size),
                        root(given, "kappa", size),
                        given.number("shape"),
                        given.number("scale")),
                Families.normalExamples("scale"));
    }

    /** The Normal-inverse-Wishart prior of these variables. */
    static Family<MultivariateNormal> wishart(List<String> variables) {
        int d = variables.size();
        List<String> names = List.of("mean", "kappa", "df", "scale");
        Function<Hyperparameters, MultivariateNormal> create = given -> new MultivariateNormal(
                variables,
                given.expect(names, SCALE_ROOT).vector("mean", d),
                given.number("kappa"),
                given.number("df"),
                given.matrix("scale", d));
        return new Family<>(
                MultivariateNormal.class,
                names,
                create,
                given -> given.expect(names, SCALE_ROOT)
                        .savedRoot("scale", d)
                        .map(root -> MultivariateNormal.restore(
                                variables, given.vector("mean", d), given.number("kappa"), given.number("df"), root))
                        .orElseGet(() -> create.apply(given)),
                belief -> Hyperparameters.of(
                        List.of("mean", "kappa", "df", "scale", SCALE_ROOT),
                        List.<Object>of(
                                belief.mean(), belief.kappa(), belief.df(), belief.scale(), belief.scaleRoot())),
                given -> Priors.normalInverseWishart(
                        given.vector("mean", d), given.number("kappa"), given.number("df"), root(given, "scale", d)),
                new Family.Examples(
                        "mean=1,kappa=0.5,df=" + (d + 7) + ",scale=4",
                        "mean=0,kappa=1e-6,df=" + (d - 0.99) + ",scale=0.001",
                        "mean=-300,kappa=1e4,df=1e4,scale=1",
                        a -> "mean=1,kappa=0.5,df=" + (d - 1 + 2 * a) + ",scale=4"));
    }

    /** The samplers factor a typed matrix by themselves. */
    private static double[][] root(Hyperparameters given, String matrix, int size) {
        return given.savedRoot(matrix, size).orElseGet(() -> Factors.lowerRows(given.matrix(matrix, size)));
    }
}
