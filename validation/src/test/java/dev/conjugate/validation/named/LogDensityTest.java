package dev.conjugate.validation.named;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.validation.PosteriorAssertions;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain coordinates, the gradient and the counts. */
class LogDensityTest {
    @ParameterizedTest
    @MethodSource("dev.conjugate.validation.named.NamedTruthsTest#all")
    void theGradientAgreesWithLongerDifferencesOfHigherOrder(NamedProblem entry) {
        LogDensity density = LogDensity.of(entry.problem());
        double step = 1.0 / 512;
        assertGradient(
                density,
                DirectDraws.positions(entry, 3),
                position -> IntStream.range(0, position.length)
                        .mapToDouble(c -> (8 * rise(density, position, c, step) - rise(density, position, c, 2 * step))
                                / (12 * step))
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(doubles = {-30, -12, 0, 12})
    void theGradientHoldsFromTheNeckOfTheFunnelToItsMouth(double v) {
        var random = new Random(1);
        double[][] positions = new double[5][100];
        for (double[] position : positions) {
            Arrays.setAll(position, c -> c == 0 ? v : Math.exp(v / 2) * random.nextGaussian());
        }
        assertGradient(density("funnel-100"), positions, x -> {
            double[] gradient = Arrays.stream(x).map(own -> -own * Math.exp(-v)).toArray();
            gradient[0] = -v / 9
                    - 49.5
                    + Arrays.stream(x).skip(1).map(own -> own * own).sum() * Math.exp(-v) / 2;
            return gradient;
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"ill-conditioned-regression", "uncentred-years", "unequal-units", "regression-100"})
    void theGradientOfARegressionIsTheAnalyticOne(String name) {
        NamedProblem entry = ProblemList.named(name);
        var source = (ModelSource) entry.source();
        Map<String, Object> typed = source.prior().typed().asMap();
        double kappa = (Double) typed.get("kappa");
        int k = entry.dimension() - 1;
        assertGradient(LogDensity.of(entry.problem()), DirectDraws.positions(entry, 20), z -> {
            double precision = Math.exp(-z[k]);
            double[] gradient =
                    Arrays.stream(z).map(beta -> -kappa * beta * precision).toArray();
            double squares = 2 * (Double) typed.get("scale")
                    + kappa * Arrays.stream(z, 0, k).map(beta -> beta * beta).sum();
            for (Row row : source.rows()) {
                double residual = row.number(k - 1)
                        - z[0]
                        - IntStream.range(1, k)
                                .mapToDouble(j -> z[j] * row.number(j - 1))
                                .sum();
                squares += residual * residual;
                for (int j = 0; j < k; j++) {
                    gradient[j] += residual * precision * (j == 0 ? 1 : row.number(j - 1));
                }
            }
            gradient[k] = squares * precision / 2
                    - (Double) typed.get("shape")
                    - (source.rows().size() + k) / 2.0;
            return gradient;
        });
    }

    /** Both forms of eight schools, down to a tau of 1e-4. */
    @ParameterizedTest
    @ValueSource(doubles = {-9, 0, 3})
    void theGradientsOfEightSchoolsAreTheAnalyticOnes(double logTau) {
        double tau = Math.exp(logTau);
        var random = new Random(1);
        double[][] standard = new double[5][10];
        double[][] centred = new double[5][10];
        for (int i = 0; i < standard.length; i++) {
            double[] z = standard[i];
            Arrays.setAll(z, c -> c == 1 ? logTau : (c == 0 ? 4 : 0) + random.nextGaussian());
            Arrays.setAll(centred[i], c -> c < 2 ? z[c] : z[0] + tau * z[c]);
        }
        assertGradient(density("eight-schools-noncentred"), standard, z -> eightSchools(z, false));
        assertGradient(density("eight-schools-centred"), centred, z -> eightSchools(z, true));
    }

    private static double[] eightSchools(double[] z, boolean centred) {
        double[] effects = {28, 8, -3, 7, -1, 1, 18, 12};
        double[] errors = {15, 10, 16, 11, 9, 11, 10, 18};
        double tau = Math.exp(z[1]);
        double[] gradient = new double[z.length];
        gradient[0] = -z[0] / 25;
        gradient[1] = 1 - 2 * tau * tau / (25 + tau * tau);
        for (int j = 0; j < effects.length; j++) {
            double standard = centred ? (z[2 + j] - z[0]) / tau : z[2 + j];
            double pull = (effects[j] - z[0] - tau * standard) / (errors[j] * errors[j]);
            gradient[0] += centred ? standard / tau : pull;
            gradient[1] += centred ? standard * standard - 1 : pull * tau * standard;
            gradient[2 + j] = centred ? pull - standard / tau : pull * tau - standard;
        }
        return gradient;
    }

    @Test
    void coordinatesAreThoseThatAUserWouldWrite() {
        double log2 = Math.log(2);
        assertValues("beta-binomial", new double[] {log2}, 2.0 / 3);
        assertValues("normal-gamma", new double[] {5, log2}, 5, 2);
        assertValues("normal-inverse-gamma", new double[] {5, log2}, 5, 2);
        assertValues("inverse-gamma-normal", new double[] {log2}, 2);
        assertValues("dirichlet-multinomial", new double[] {0, log2}, 0.5, 1.0 / 3, 1.0 / 6);
        assertValues("pareto-uniform-no-data", new double[] {Math.log(3)}, 2 + 3);
        assertValues("multivariate-normal", new double[] {7, 8, log2, 3, 0}, 7, 8, 4, 6, 10);
    }

    /** With shape 0.001 most of the mass lies where the values have rounded to an edge, or overflowed. */
    @Test
    void theDensityDoesNotGoThroughRoundedValues() {
        double[] gradient = new double[1];
        density("beta-binomial-shape-0-001").withGradient(new double[] {1000}, gradient);
        assertThat(gradient[0]).isCloseTo(-0.001, within(1e-9));
        density("inverse-gamma-normal-shape-0-001").withGradient(new double[] {1000}, gradient);
        assertThat(gradient[0]).isCloseTo(-0.001, within(1e-9));
        density("pareto-uniform-shape-0-001").withGradient(new double[] {1000}, gradient);
        assertThat(gradient[0]).isCloseTo(-0.001, within(1e-9));
    }

    @Test
    void aGradientMaySpanSeveralBlocks() {
        double[] position = IntStream.range(0, 600)
                .mapToDouble(c -> c == 0 ? 0 : Math.sin(c))
                .toArray();
        double[] gradient = new double[600];
        LogDensity.of(new Funnel(600, 3).solve("wide").problem()).withGradient(position, gradient);
        IntStream.range(1, 600).forEach(c -> assertThat(gradient[c]).isCloseTo(-position[c], within(1e-6)));
    }

    /** A false alarm has probability 0.001. */
    @Test
    void hamiltonianChainsOnSeveralThreadsPassAndAreCounted() {
        Problem problem = ProblemList.named("multivariate-normal").problem();
        LogDensity density = LogDensity.of(problem);
        double[][][] chains = IntStream.range(0, 8)
                .parallel()
                .mapToObj(seed -> hamiltonian(density, new Random(seed)))
                .toArray(double[][][]::new);

        PosteriorAssertions.assertAgrees(problem, density.draws(chains));
        assertThat(density.gradients()).isEqualTo(8 * 1200 * 7);
        assertThat(density.densities()).isEqualTo(8 * 1200);
    }

    /** Our samplers move the centres of the plain coordinates to the mode. A false alarm has probability 0.001. */
    @Test
    void importanceSamplingFindsTheEvidenceInPlainCoordinates() {
        Problem problem =
                ProblemList.named("normal-inverse-gamma-data-far-from-zero").problem();
        PosteriorAssertions.assertAgrees(problem, new ImportanceSampler().sample(problem.target(), 20_000, 1));
    }

    @Test
    void aPositionThatHasDivergedHasNoMass() {
        assertThat(density("beta-binomial").at(Double.POSITIVE_INFINITY)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(density("gamma-poisson").withGradient(new double[] {Double.NaN}, new double[1]))
                .isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void aPositionOfAnotherLengthIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> density("banana").at(1, 2, 3))
                .withMessage("position must have 2 coordinates, but had 3");
    }

    /** A thousand draws after 200 of warm-up, each of seven gradients and one density. */
    private static double[][] hamiltonian(LogDensity density, Random random) {
        double[][] chain = new double[1000][];
        double[] position = new double[density.dimension()];
        double[] gradient = new double[position.length];
        for (int i = -200; i < chain.length; i++) {
            double step = 0.15 * random.nextDouble();
            double[] z = position.clone();
            double[] momentum =
                    DoubleStream.generate(random::nextGaussian).limit(z.length).toArray();
            double before = density.withGradient(z, gradient) - kinetic(momentum);
            for (int leap = 0; leap < 6; leap++) {
                Arrays.setAll(momentum, c -> momentum[c] + step / 2 * gradient[c]);
                Arrays.setAll(z, c -> z[c] + step * momentum[c]);
                density.withGradient(z, gradient);
                Arrays.setAll(momentum, c -> momentum[c] + step / 2 * gradient[c]);
            }
            position = Math.log(random.nextDouble()) < density.at(z) - kinetic(momentum) - before ? z : position;
            chain[Math.max(0, i)] = position;
        }
        return chain;
    }

    private static double kinetic(double[] momentum) {
        return Arrays.stream(momentum).map(p -> p * p).sum() / 2;
    }

    /** Each entry must be right to a millionth of that entry's typical size over the positions. */
    private static void assertGradient(LogDensity density, double[][] positions, UnaryOperator<double[]> reference) {
        double[][] expected = Arrays.stream(positions).map(reference).toArray(double[][]::new);
        double[] gradient = new double[density.dimension()];
        for (int i = 0; i < positions.length; i++) {
            assertThat(density.withGradient(positions[i], gradient)).isEqualTo(density.at(positions[i]));
            for (int c = 0; c < gradient.length; c++) {
                int entry = c;
                double typical = Math.sqrt(Arrays.stream(expected)
                        .mapToDouble(each -> each[entry] * each[entry])
                        .average()
                        .orElseThrow());
                assertThat(gradient[c]).as("entry %d", c).isCloseTo(expected[i][c], within(1e-6 * typical));
            }
        }
    }

    private static double rise(LogDensity density, double[] position, int coordinate, double step) {
        double[] moved = position.clone();
        moved[coordinate] = position[coordinate] + step;
        double above = density.at(moved);
        moved[coordinate] = position[coordinate] - step;
        return above - density.at(moved);
    }

    private static void assertValues(String name, double[] position, double... values) {
        assertThat(density(name).values(position)).as(name).containsExactly(values, within(1e-14));
    }

    private static LogDensity density(String name) {
        return LogDensity.of(ProblemList.named(name).problem());
    }
}
