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
    record Right(Scenario scenario, int count) {
        /** The number of runs, or fewer if together they would have more than this many values. */
        int runs(int wanted, double mostValues) {
            return (int) Math.min(
                    wanted, mostValues / count / scenario.exact().pivots().size());
        }
    }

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
                        1000),
                right(
                        "Weighted, proposal 1 sd off and 20% too narrow, 1,000",
                        1000, (n, rng) -> weighted(n, 1, 0.8, rng)),
                right("Weighted AR(0.8) chains, 4 x 2,500", 10_000, Scenarios::weightedChains),
                right("Antithetic pairs, 4,000", 4000, (n, rng) -> chains(1, n, () -> antithetic(rng))),
                right("Metropolis, 1,024 x 16", 16_384, (n, rng) -> chains(1024, n, () -> metropolis(rng))),
                right("Metropolis, 65,536 x 2", 131_072, (n, rng) -> chains(65_536, n, () -> metropolis(rng))),
                right(
                        "3% of the variance at rho 0.9995, 8 x 1,000",
                        8000, (n, rng) -> chains(8, n, () -> partlySlow(0.03, 0.9995, rng))),
                right(
                        "0.5% of the variance frozen, 16 x 1,000",
                        16_000, (n, rng) -> chains(16, n, () -> partlySlow(0.005, 1, rng))),
                right(
                        "10 coordinates at AR(0.5), 4 x 1,000",
                        10,
                        4000,
                        (n, rng) -> autoregressions(4, 10, n, 0.5, rng)),
                right(
                        "Ensemble in 3 dimensions, 32 x 2,000",
                        3,
                        64_000,
                        (n, rng) -> Draws.ensemble(Populations.ensemble(32, 3, n / 32, rng))),
                right(
                        "An ensemble of 32 x 600, flattened",
                        3,
                        19_200,
                        (n, rng) -> Draws.chains(
                                new double[][][] {Populations.flattened(Populations.ensemble(32, 3, n / 32, rng), 1)})),
                right(
                        "An ensemble of 32 x 1,500, thinned by 15 and flattened",
                        3,
                        48_000,
                        (n, rng) -> Draws.chains(
                                new double[][][] {Populations.flattened(Populations.ensemble(32, 3, n / 32, rng), 15)
                                })),
                right(
                        "Particles in 3 dimensions, 16 runs of 250",
                        3,
                        4000,
                        (n, rng) -> Draws.runs(Stream.generate(() -> Populations.particles(n / 16, 3, rng))
                                .limit(16)
                                .toArray(double[][][]::new))),
                right(
                        "Particles, one run of 4,000 given as a chain",
                        3,
                        4000,
                        (n, rng) -> Draws.chains(new double[][][] {Populations.particles(n, 3, rng)})),
                right(
                        "Nested sampling in 4 dimensions, 300 live points",
                        4,
                        300,
                        (n, rng) -> Populations.nested(n, 4, false, rng)),
                right(
                        "The same, resampled and given as a chain",
                        4,
                        300,
                        (n, rng) -> Populations.nested(n, 4, true, rng)));
    }

    /** Right draws for which the level is known not to hold. */
    static Right hiddenSlowMixing() {
        return right(
                "3% of the variance at rho 0.9995, 4 x 1,000",
                4000, (n, rng) -> chains(4, n, () -> partlySlow(0.03, 0.9995, rng)));
    }

    /** Variances 2% too high in each of 30 independent coordinates, given as four chains. */
    static Scenario allSlightlyWide() {
        return Scenario.ofNormals(
                "All variances 2% high in 30 dimensions, as 4 chains",
                30,
                (n, rng) -> Draws.chains(Stream.generate(() -> Populations.normals(30, n / 4, Math.sqrt(1.02), rng))
                        .limit(4)
                        .toArray(double[][][]::new)));
    }

    /** Chains whose coordinates are independent autoregressions. */
    static Draws autoregressions(int chains, int dimension, int count, double rho, UniformRandomProvider rng) {
        double[][][] draws = new double[chains][dimension][];
        for (double[][] chain : draws) {
            Arrays.setAll(
                    chain,
                    j -> DoubleStream.generate(autoregressive(rho, rng))
                            .limit(count / chains)
                            .toArray());
        }
        return Draws.chains(draws);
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
                fromGaussian("1% from N(0, sd 3)", (z, rng) -> rng.nextDouble() < 0.01 ? 3 * z : z),
                allSlightlyWide());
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
        return right(name, 1, count, draws);
    }

    private static Right right(String name, int dimension, int count, Scenario.Maker draws) {
        return new Right(Scenario.ofNormals(name, dimension, draws), count);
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

    /** Chains on a Normal of sd 1.5, weighted to stand for the standard one. */
    private static Draws weightedChains(int count, UniformRandomProvider rng) {
        double[][][] chains = new double[4][1][];
        double[][] logWeights = new double[4][];
        for (int c = 0; c < chains.length; c++) {
            chains[c][0] = DoubleStream.generate(autoregressive(0.8, rng))
                    .limit(count / 4)
                    .map(z -> 1.5 * z)
                    .toArray();
            logWeights[c] = Arrays.stream(chains[c][0])
                    .map(x -> x * x / 4.5 - x * x / 2)
                    .toArray();
        }
        return Draws.weightedChains(logWeights, chains);
    }

    private static DoubleSupplier partlySlow(double share, double rho, UniformRandomProvider rng) {
        DoubleSupplier slow = autoregressive(rho, rng);
        var fast = gaussian(rng);
        return () -> Math.sqrt(share) * slow.getAsDouble() + Math.sqrt(1 - share) * fast.sample();
    }

    private static DoubleSupplier antithetic(UniformRandomProvider rng) {
        return gaussian(rng).samples().flatMap(z -> DoubleStream.of(z, -z)).iterator()::nextDouble;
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
