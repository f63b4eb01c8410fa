package dev.conjugate.validation.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Processes whose effective size is known in closed form. An interval that covers 95% of runs misses more than 14 of 100
 * with probability 1.4e-4, and one that covers 90%, as below 400 effective draws, misses more than 22 as rarely. So the
 * rows together raise a false alarm with probability about 0.001.
 */
class AccuracyTest {
    private static final int RUNS = Integer.getInteger("accuracy.runs", 100);
    private static final int DRAWS = 8000;
    private static final Truth NORMAL = Truth.of("x", Normal.of(0, 1));

    private final ZigguratSampler.NormalizedGaussian gaussian =
            ZigguratSampler.NormalizedGaussian.of(Chunks.stream(1, 0));

    /** Stationary AR(1) chains, of which the squares are correlated as rho squared. */
    @ParameterizedTest
    @CsvSource({"16, 0, 0, 1", "16, 0.9, 0, 1", "1, 0.9, 0, 1", "16, 0, 0.1, 1", "16, 0.5, 0, 1.1", "16, 0.98, 0, 1"})
    void theIntervalCoversTheEffectiveSizeOfChains(int chains, double rho, double shift, double sd) {
        double square = sd * sd;
        double location = square * inflation(rho, DRAWS / chains);
        double scale = square * square * inflation(rho * rho, DRAWS / chains) + 2 * shift * shift * location;
        double biases = shift * shift + Math.pow(square + shift * shift - 1, 2) / 2;
        assertCovers(
                2 / ((location + scale) / DRAWS + biases / 16),
                () -> Draws.chains(Stream.generate(() -> chain(DRAWS / chains, rho, shift, sd))
                        .limit(chains)
                        .toArray(double[][]::new)));
    }

    /** With a Normal proposal of sd 2, E[w f²] is c E[f²] under a Normal of variance v = 4/7, where c = 2 sqrt(v). */
    @Test
    void theIntervalCoversTheEffectiveSizeOfWeightedDraws() {
        double v = 4.0 / 7;
        double variances = 2 * Math.sqrt(v) * (v + (3 * v * v - 2 * v + 1) / 2);
        assertCovers(2 * DRAWS / variances, () -> {
            double[] x = chain(DRAWS, 0, 0, 2);
            return Draws.weighted(Arrays.stream(x).map(at -> -3 * at * at / 8).toArray(), x);
        });
    }

    /** The walkers are independent here, so the size is that of chains. */
    @Test
    void theIntervalCoversTheEffectiveSizeOfAnEnsemble() {
        assertCovers(
                2 * DRAWS / (3 + 5.0 / 3),
                () -> Draws.ensemble(Stream.generate(() -> new double[][] {chain(DRAWS / 8, 0.5, 0, 1)})
                        .limit(8)
                        .toArray(double[][][]::new)));
    }

    @Test
    void onePopulationOfParticlesAndDrawsThatDoNotMoveHaveNoScore() {
        assertThat(Battery.DEFAULT
                        .assess(NORMAL, Draws.chains(chain(DRAWS, 1, 0, 1)), OptionalDouble.empty())
                        .accuracy())
                .isEmpty();
        Draws run = Draws.runs(new double[][][] {{chain(DRAWS, 0, 0, 1)}});
        assertThat(Battery.DEFAULT.assess(NORMAL, run, OptionalDouble.empty()).accuracy())
                .isEmpty();
    }

    /** The variance of the mean of an AR(1) chain of this length, over that of independent draws. */
    private static double inflation(double rho, int length) {
        return (1 + rho) / (1 - rho) - 2 * rho * (1 - Math.pow(rho, length)) / (length * (1 - rho) * (1 - rho));
    }

    private static void assertCovers(double truth, Supplier<Draws> process) {
        List<Accuracy> found = Stream.generate(process)
                .limit(RUNS)
                .map(draws -> Battery.DEFAULT
                        .assess(NORMAL, draws, OptionalDouble.empty())
                        .accuracy()
                        .orElseThrow())
                .toList();
        double ratio =
                found.stream().mapToDouble(Accuracy::effectiveDraws).average().orElseThrow() / truth;
        double width =
                found.stream().mapToDouble(Accuracy::relativeError).average().orElseThrow();
        long covered =
                found.stream().filter(one -> one.interval().contains(truth)).count();
        if (RUNS > 100) {
            System.out.printf(
                    "%.0f effective draws: estimated at %.2f of that, covered in %d of %d%n",
                    truth, ratio, covered, RUNS);
        }
        assertThat(covered).isGreaterThanOrEqualTo(RUNS * (truth < 400 ? 78L : 86L) / 100);
        assertThat(ratio).isBetween(0.9, 1.16);
        assertThat(width).as("an interval that is too wide covers anything").isLessThan(0.3);
    }

    private double[] chain(int length, double rho, double shift, double sd) {
        double[] chain = new double[length];
        double x = gaussian.sample();
        for (int i = 0; i < length; i++) {
            x = rho * x + Math.sqrt(1 - rho * rho) * gaussian.sample();
            chain[i] = shift + sd * x;
        }
        return chain;
    }
}
