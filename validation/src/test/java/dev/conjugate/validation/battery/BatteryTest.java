package dev.conjugate.validation.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalInverseGamma;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;

/** About ten checks of right draws here, each of which raises a false alarm with probability 0.001. */
class BatteryTest {
    private static final Truth NORMAL = Truth.of("mu", Normal.of(0, 1));

    private final UniformRandomProvider rng = Chunks.stream(1, 0);
    private final ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(rng);

    @Test
    void scoresAndSaddlepointMatchAnIndependentPrototype() {
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToDouble(order -> Score.polynomial(order)[63])
                        .toArray())
                .containsExactly(new double[] {3.935243, 10.254704, 20.251711, 32.053489}, within(1e-6));
        assertThat(ScoreTail.pValue(new Score(0, 2, 0, 0), 0.1, 1000)).isCloseTo(0.00236, within(5e-6));
    }

    @Test
    void sharesOfTheLevelLeaveRoomForRegionsAndExtremes() {
        for (int pivots : new int[] {1, 2, 7}) {
            double products = pivots == 1 ? 0 : 2 * pivots * (pivots - 1) * new Score(0, 1, 1, 1).share(pivots);
            double scores = products
                    + Stream.concat(Score.singles(pivots).stream(), Score.pooled(pivots).stream())
                            .mapToDouble(score -> score.share(pivots))
                            .sum();
            assertThat(scores + 0.2 * pivots * Score.shareOfPivot(pivots)).isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void failuresAreNamedInTheUsersTerms() {
        assertThat(reason(normals(-0.3, 1))).matches("FAIL: mu is 0\\.(29|3|31) sd too low");
        assertThat(reason(normals(0, 0.88))).matches("FAIL: mu is 1[123]% too narrow");
        assertThat(reason(normals(40, 1))).isEqualTo("FAIL: mu is more than 2 sd too high");
        assertThat(reason(Draws.independent(gaussian.samples(50_000)
                        .filter(x -> x < 0.5 || x > 0.52)
                        .toArray())))
                .matches("FAIL: mu has 0\\.8\\d times the mass it should near its 7\\d\\.\\d+% quantile");
        assertThat(reason(Draws.independent(DoubleStream.concat(gaussian.samples(50_000), DoubleStream.of(8))
                        .toArray())))
                .startsWith("FAIL: a draw of mu lies too far out");
        assertThat(reason(Draws.independent(new double[] {0.1234, Double.NaN})))
                .isEqualTo("FAIL: a draw is NaN or outside the support: mu = NaN");
    }

    @Test
    void aLostDependenceIsNamed() {
        var posterior = new NormalGamma(0, 1, 3, 1);
        double[][] columns = new double[2][20_000];
        posterior.mu().fill(rng, columns[0], 20_000);
        posterior.precision().fill(rng, columns[1], 20_000);
        assertThat(Battery.DEFAULT
                        .judge(Truth.of(posterior), Draws.independent(columns))
                        .reason())
                .contains("mu and precision are not dependent as they should be");
    }

    @Test
    void aVarianceThatIsTooLargeIsCalledHigh() {
        var posterior = new NormalInverseGamma(0, 1, 30, 1);
        Draws draws = new RejectionSampler().sample(Priors.normalInverseGamma(0, 1, 30, 1.1), 20_000, 1);
        assertThat(Battery.DEFAULT.judge(Truth.of(posterior), draws).reason())
                .matches("variance is 0\\.5\\d? sd too high.*");
    }

    @Test
    void weightOutsideTheSupportFailsButZeroWeightDoesNot() {
        Truth uniform = Truth.of("p", Beta.of(1, 1));
        double[] values = rng.doubles(5000).toArray();
        double[] logWeights = new double[values.length];
        values[9] = 1.5;
        assertThat(Battery.DEFAULT
                        .judge(uniform, Draws.weighted(logWeights, values))
                        .reason())
                .endsWith("outside the support: p = 1.5");
        logWeights[9] = Double.NEGATIVE_INFINITY;
        assertThat(Battery.DEFAULT
                        .judge(uniform, Draws.weighted(logWeights, values))
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void poorDrawsAreInconclusiveAndSayWhy() {
        double[] narrow = gaussian.samples(20_000).map(x -> 0.3 * x).toArray();
        double[] logWeights =
                Arrays.stream(narrow).map(x -> x * x / 2 * (1 / 0.09 - 1)).toArray();
        assertThat(reason(Draws.weighted(logWeights, narrow)))
                .startsWith("INCONCLUSIVE")
                .contains("Pareto k");
        assertThat(reason(Draws.chains(chain(1000, 0.995), chain(1000, 0.995))))
                .matches("INCONCLUSIVE: .*the effective sample size is only .* draws would do");
        double[] stuck = new double[1000];
        Arrays.fill(stuck, 0.123456789);
        assertThat(reason(Draws.chains(stuck, stuck)))
                .startsWith("INCONCLUSIVE")
                .endsWith("the draws do not move");
        assertThat(reason(Draws.chains(new double[] {0.123456789}))).startsWith("INCONCLUSIVE");
    }

    @Test
    void chainsThatSettleInDifferentPlacesAreNotAskedForMoreDraws() {
        double[] low = Arrays.stream(chain(2000, 0.5)).map(x -> -Math.abs(x)).toArray();
        double[] high = Arrays.stream(chain(2000, 0.5)).map(Math::abs).toArray();
        assertThat(reason(Draws.chains(low, high)))
                .startsWith("INCONCLUSIVE")
                .contains("stuck at different values of")
                .doesNotContain("would do");
    }

    @Test
    void chainsOfDifferentLengthsHaveTheRightEffectiveSize() {
        double meanInverse = IntStream.range(0, 30)
                .mapToObj(run -> Draws.chains(chain(50_000, 0.8), chain(30_123, 0.8), chain(9_877, 0.8)))
                .mapToDouble(draws -> 1 / Battery.DEFAULT.judge(NORMAL, draws).effectiveDraws())
                .average()
                .orElseThrow();
        // An AR(1) series has (1 - rho) / (1 + rho) effective draws per draw. One estimate scatters by a fifth, so this
        // mean by 4%; summing only positive autocovariances errs on the cautious side.
        assertThat(1 / meanInverse).isBetween(7_500.0, 11_500.0);
    }

    @Test
    void manyShortChainsPassAndCanFail() {
        double[][] chains = Stream.generate(() -> chain(3, 0.9)).limit(65_536).toArray(double[][]::new);
        assertThat(reason(Draws.chains(chains))).startsWith("PASS");
        Arrays.stream(chains).forEach(chain -> chain[0] += 0.1);
        assertThat(reason(Draws.chains(chains))).matches("FAIL: mu is 0\\.0[234]\\d? sd too high");
    }

    @Test
    void aLostDependenceIsFoundAmongManyRoundedParameters() {
        int size = 100;
        List<String> predictors =
                IntStream.range(1, size).mapToObj(j -> "x" + j).toList();
        double[][] kappa = new double[size][size];
        IntStream.range(0, size).forEach(j -> kappa[j][j] = 1);
        var independent = new LinearRegression(predictors, new double[size], kappa, 50, 50);
        kappa[40][41] = 0.2;
        kappa[41][40] = 0.2;
        var correlated = new LinearRegression(predictors, new double[size], kappa, 50, 50);
        double[][][] chains = new double[4][size + 1][1000];
        for (double[][] chain : chains) {
            independent.fill(rng, chain, 1000);
            Arrays.stream(chain).forEach(column -> Arrays.setAll(column, i -> Math.rint(1e4 * column[i]) / 1e4));
        }
        assertThat(Battery.DEFAULT
                        .judge(Truth.of(independent), Draws.chains(chains))
                        .verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(Battery.DEFAULT
                        .judge(Truth.of(correlated), Draws.chains(chains))
                        .toString())
                .contains("FAIL", "beta[x40]", "beta[x41]", "not dependent");
    }

    @Test
    void chainsWithOneSeedFail() {
        double[] chain = chain(5000, 0.3);
        assertThat(reason(Draws.chains(chain, chain(5000, 0.3), chain))).contains("share a random stream");
    }

    @Test
    void refusesAnImpossibleLevel() {
        assertThatThrownBy(() -> new Battery(0, 1)).hasMessage("alpha must lie between 0 and 1, but was 0.0");
    }

    private Draws normals(double mean, double sd) {
        return Draws.independent(
                gaussian.samples(100_000).map(z -> mean + sd * z).toArray());
    }

    private double[] chain(int length, double rho) {
        return DoubleStream.iterate(gaussian.sample(), x -> rho * x + Math.sqrt(1 - rho * rho) * gaussian.sample())
                .limit(length)
                .toArray();
    }

    private static String reason(Draws draws) {
        return Battery.DEFAULT.judge(NORMAL, draws).toString();
    }
}
