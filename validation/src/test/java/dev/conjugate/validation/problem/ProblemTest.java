package dev.conjugate.validation.problem;

import static dev.conjugate.validation.PosteriorAssertions.assertAgrees;
import static dev.conjugate.validation.PosteriorAssertions.assertSolves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.CauchyDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

/** The seeded assertions on right draws raise a false alarm with probability 0.0032 in all. */
class ProblemTest {
    private static final Support HALF_PLANE = Support.product(Support.POSITIVE, Support.REAL);

    // A rate with an Exponential(1) law, and a Normal about it.
    private static final Problem CHAIN = Problem.of(
                    "chain",
                    Target.ofVector(HALF_PLANE, v -> -v[0] - 0.5 * (v[1] - v[0]) * (v[1] - v[0])),
                    Pivots.on(HALF_PLANE)
                            .with("rate", ExponentialDistribution.of(1), v -> Math.exp(Math.log(v[0])))
                            .with("x given the rate", NormalDistribution.of(0, 1), v -> v[1] - v[0]))
            .withLogEvidence(0.5 * Math.log(2 * Math.PI));

    @Test
    void runsASamplerOnAProblemOfYourOwn() {
        assertThat(assertSolves(direct(1), 20_000, List.of(CHAIN)).cases()).hasSize(1);
        assertThatThrownBy(() -> assertSolves(direct(0.8), 20_000, List.of(CHAIN)))
                .hasMessageContaining("chain, custom: FAIL", "x given the rate");
    }

    @Test
    void testsTheEvidenceToo() {
        Draws draws = new ImportanceSampler().sample(CHAIN.target(), 200_000, 1);
        assertAgrees(CHAIN, draws);
        assertThatThrownBy(() -> assertAgrees(CHAIN.withLogEvidence(1), draws))
                .hasMessageStartingWith("FAIL")
                .hasMessageContaining("evidence");
    }

    @Test
    void tellsRoundedDrawsFromImpossibleOnes() {
        Draws draws = direct(1).sample(CHAIN.target(), 20_000, 2);
        double[] rates = rounded(draws.values(0), 1000);
        assertThat(rates).contains(0);
        assertAgrees(CHAIN, Draws.independent(rates, rounded(draws.values(1), 1000)));
        assertThatThrownBy(() -> assertAgrees(CHAIN, Draws.independent(rounded(rates, 1), rounded(draws.values(1), 1))))
                .hasMessageStartingWith("INCONCLUSIVE");
        rates[77] = -0.5;
        assertThatThrownBy(() -> assertAgrees(CHAIN, Draws.independent(rates, draws.values(1))))
                .hasMessageContaining("FAIL", "outside the support");
    }

    @Test
    void needsAPivotForEachDimension() {
        Truth partial = Pivots.on(HALF_PLANE).with("rate", ExponentialDistribution.of(1), v -> v[0]);
        assertThatThrownBy(() -> Problem.of("chain", CHAIN.target(), partial))
                .hasMessageContaining("each of its 2 dimensions, but has 1");
    }

    @Test
    void quadratureMatchesKnownLaws() {
        var cauchy = new IntegratedTarget(Target.of(Support.REAL, x -> -Math.log1p((x - 3) * (x - 3))));
        assertThat(cauchy.logIntegral()).isCloseTo(Math.log(Math.PI), within(1e-9));
        assertThat(cauchy.quantileAbove(1e-4))
                .isCloseTo(CauchyDistribution.of(3, 1).inverseSurvivalProbability(1e-4), withinPercentage(1e-4));
        var mirrored = new IntegratedTarget(Target.of(Support.between(Double.NEGATIVE_INFINITY, 0), x -> x));
        assertThat(mirrored.below(-2)).isCloseTo(Math.exp(-2), within(1e-9));
        assertThat(mirrored.quantileBelow(0.1)).isCloseTo(Math.log(0.1), within(1e-8));
        var step =
                new IntegratedTarget(Target.of(Support.REAL, x -> x < 0.7 ? -0.5 * x * x : Double.NEGATIVE_INFINITY));
        assertThat(step.below(0)).isCloseTo(0.5 / NormalDistribution.of(0, 1).cumulativeProbability(0.7), within(1e-9));
    }

    /** Draws the rate and then x, which is right only at slope 1. */
    private static Sampler direct(double slope) {
        return (target, count, seed) -> {
            var random = new Random(seed);
            double[] rates =
                    DoubleStream.generate(random::nextExponential).limit(count).toArray();
            return Draws.independent(
                    rates,
                    Arrays.stream(rates)
                            .map(rate -> slope * rate + random.nextGaussian())
                            .toArray());
        };
    }

    private static double[] rounded(double[] values, double perUnit) {
        return Arrays.stream(values).map(x -> Math.rint(x * perUnit) / perUnit).toArray();
    }
}
