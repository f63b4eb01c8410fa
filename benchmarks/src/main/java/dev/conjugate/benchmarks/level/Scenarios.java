package dev.conjugate.benchmarks.level;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** The rows of the two tables. */
final class Scenarios {
    private Scenarios() {}

    /** Right draws, of a fixed number. */
    record Right(Scenario scenario, int count) {}

    static List<Right> right() {
        var regression = new LinearRegression(
                List.of("a", "b"), new double[3], new double[][] {{4, 3, 2}, {3, 4, 3}, {2, 3, 4}}, 3, 2);
        var wishart = new MultivariateNormal(List.of("a", "b"), new double[2], 2, 5, new double[][] {{2, 1}, {1, 2}});
        Scenario.Maker autoregressive = (n, rng) -> chains(4, n, () -> autoregressive(0.9, rng));
        return List.of(
                right("Independent, 1,000", 1000, (n, rng) -> independent(n, gaussian(rng)::sample)),
                right("Weighted, ESS ratio 0.5, 2,000", 2000, (n, rng) -> weighted(n, 0, 2.732, rng)),
                right("Weighted, ESS ratio 0.05, 10,000", 10_000, (n, rng) -> weighted(n, 0, 28.28, rng)),
                right("AR(0.9), 4 x 10,000", 40_000, autoregressive),
                right("AR(0.9), 1 x 10,000", 10_000, (n, rng) -> chains(1, n, () -> autoregressive(0.9, rng))),
                right("Metropolis, 4 x 1,000", 4000, (n, rng) -> chains(4, n, () -> metropolis(rng))),
                right(
                        "Metropolis rounded to 0.1, 4 x 1,000",
                        4000,
                        (n, rng) -> chains(4, n, () -> rounded(metropolis(rng)))),
                new Right(
                        Scenario.ofPosterior(
                                "Regression, 4 parameters, 1,000", regression, (n, rng) -> exact(regression, n, rng)),
                        1000),
                new Right(
                        Scenario.ofPosterior(
                                "Wishart, 5 parameters, 1,000", wishart, (n, rng) -> exact(wishart, n, rng)),
                        1000));
    }

    /** Right draws for which the level is known not to hold. */
    static List<Right> beyondLimits() {
        return List.of(
                right(
                        "3% of the variance at rho 0.9995, 4 x 1,000",
                        4000,
                        (n, rng) -> chains(4, n, () -> {
                            DoubleSupplier slow = autoregressive(0.9995, rng);
                            var fast = gaussian(rng);
                            return () -> Math.sqrt(0.03) * slow.getAsDouble() + Math.sqrt(0.97) * fast.sample();
                        })),
                right(
                        "Weighted, proposal 1 sd off and 20% too narrow, 1,000",
                        1000, (n, rng) -> weighted(n, 1, 0.8, rng)));
    }

    static List<Scenario> faults() {
        var normalGamma = new NormalGamma(0, 1, 5, 5);
        double cut = Normal.of(0, 1).inverseSurvivalProbability(0.001);
        return List.of(
                fromGaussian("Shift of 0.05 sd", (z, rng) -> z + 0.05),
                fromGaussian("Sd 3% too large", (z, rng) -> 1.03 * z),
                studentAsNormal(),
                Scenario.ofNormal(
                        "Top 0.1% cut off",
                        (n, rng) -> Draws.independent(gaussian(rng)
                                .samples()
                                .filter(z -> z < cut)
                                .limit(n)
                                .toArray())),
                Scenario.ofPosterior("Normal-Gamma (shape 5) as independent marginals", normalGamma, (n, rng) -> {
                    double[][] columns = new double[2][n];
                    normalGamma.mu().fill(rng, columns[0], n);
                    normalGamma.precision().fill(rng, columns[1], n);
                    return Draws.independent(columns);
                }),
                fromGaussian("1% from N(0, sd 3)", (z, rng) -> rng.nextDouble() < 0.01 ? 3 * z : z));
    }

    private static Scenario studentAsNormal() {
        double sd = Math.sqrt(10.0 / 8);
        StudentT law = StudentT.of(10, 0, 1);
        return new Scenario(
                "Normal for t(10), same variance",
                Truth.of("x", law),
                (n, rng) -> Draws.independent(
                        gaussian(rng).samples(n).map(z -> sd * z).toArray()),
                (sample, seed) -> Arrays.stream(sample.values(0))
                        .map(law::cumulativeProbability)
                        .toArray());
    }

    private static Right right(String name, int count, Scenario.Maker draws) {
        return new Right(Scenario.ofNormal(name, draws), count);
    }

    private static Scenario fromGaussian(String name, ToDoubleBiFunction<Double, UniformRandomProvider> spoil) {
        return Scenario.ofNormal(
                name,
                (n, rng) -> Draws.independent(gaussian(rng)
                        .samples(n)
                        .map(z -> spoil.applyAsDouble(z, rng))
                        .toArray()));
    }

    private static Draws independent(int count, DoubleSupplier source) {
        return Draws.independent(DoubleStream.generate(source).limit(count).toArray());
    }

    private static Draws exact(Conjugate<?> posterior, int count, UniformRandomProvider rng) {
        double[][] columns = new double[posterior.marginals().size()][count];
        posterior.fill(rng, columns, count);
        return Draws.independent(columns);
    }

    private static Draws weighted(int count, double mean, double sd, UniformRandomProvider rng) {
        double[] z = gaussian(rng).samples(count).toArray();
        double[] x = Arrays.stream(z).map(value -> mean + sd * value).toArray();
        return Draws.weighted(
                IntStream.range(0, count)
                        .mapToDouble(i -> (z[i] * z[i] - x[i] * x[i]) / 2)
                        .toArray(),
                x);
    }

    private static Draws chains(int chains, int count, Supplier<DoubleSupplier> start) {
        return Draws.chains(Stream.generate(start)
                .limit(chains)
                .map(step -> DoubleStream.generate(step).limit(count / chains).toArray())
                .toArray(double[][]::new));
    }

    private static DoubleSupplier autoregressive(double rho, UniformRandomProvider rng) {
        var noise = gaussian(rng);
        double[] state = {noise.sample()};
        return () -> state[0] = rho * state[0] + Math.sqrt(1 - rho * rho) * noise.sample();
    }

    private static DoubleSupplier metropolis(UniformRandomProvider rng) {
        var noise = gaussian(rng);
        double[] state = {noise.sample()};
        return () -> {
            double proposal = state[0] + 2.4 * noise.sample();
            boolean accepted = rng.nextDouble() < Math.exp((state[0] * state[0] - proposal * proposal) / 2);
            state[0] = accepted ? proposal : state[0];
            return state[0];
        };
    }

    private static DoubleSupplier rounded(DoubleSupplier source) {
        return () -> Math.rint(10 * source.getAsDouble()) / 10;
    }

    private static ZigguratSampler.NormalizedGaussian gaussian(UniformRandomProvider rng) {
        return ZigguratSampler.NormalizedGaussian.of(rng);
    }
}
