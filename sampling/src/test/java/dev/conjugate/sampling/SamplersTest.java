package dev.conjugate.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.model.TrialsLikelihood;
import dev.conjugate.sampling.proposal.Proposal;
import dev.conjugate.sampling.proposal.StandardisedTarget;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Estimates must lie within five standard errors: about 60 such checks, so false alarms have probability 4e-5 in all. */
class SamplersTest {
    private static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
    private static final Target STANDARD_NORMAL = Target.of(Support.REAL, x -> -x * x / 2);

    static Stream<Sampler> samplers() {
        return Stream.of(new ImportanceSampler(), new RejectionSampler());
    }

    static Stream<Arguments> knownIntegrals() {
        double logGammaOfThird = LogGamma.value(1.0 / 3);
        return Stream.of(
                Arguments.of(
                        "cubic decay",
                        Target.of(Support.POSITIVE, x -> -x * x * x),
                        logGammaOfThird - Math.log(3),
                        Math.exp(LogGamma.value(2.0 / 3) - logGammaOfThird)),
                Arguments.of("flat interval", Target.of(Support.between(2, 5), x -> 0), Math.log(3), 3.5),
                Arguments.of(
                        "cliffs", Target.of(Support.REAL, x -> x > 5 && x < 6 ? 0 : Double.NEGATIVE_INFINITY), 0, 5.5),
                Arguments.of(
                        "narrow and far away",
                        Target.of(Support.REAL, x -> -5e5 * (x - 1e6) * (x - 1e6)),
                        LOG_ROOT_TWO_PI + Math.log(1e-3),
                        1e6),
                Arguments.of(
                        "two modes",
                        Target.of(
                                Support.REAL,
                                x -> Math.log(Math.exp(-x * x / 2) + 3 * Math.exp(-(x - 40) * (x - 40) / 2))),
                        LOG_ROOT_TWO_PI + Math.log(4),
                        30),
                Arguments.of(
                        "two modes off the axes",
                        Target.ofVector(
                                Support.reals(2),
                                v -> Math.log(Math.exp(-(v[0] * v[0] + v[1] * v[1]) / 2)
                                        + Math.exp(-((v[0] - 9) * (v[0] - 9) + (v[1] + 9) * (v[1] + 9)) / 2))),
                        2 * LOG_ROOT_TWO_PI + Math.log(2),
                        4.5),
                Arguments.of(
                        "banana",
                        Target.ofVector(
                                Support.reals(2), v -> -v[1] * v[1] / 2 - Math.pow(v[0] - v[1] * v[1] / 3, 2) / 2),
                        2 * LOG_ROOT_TWO_PI,
                        1.0 / 3),
                Arguments.of(
                        "sum on a simplex",
                        Target.ofVector(Support.simplex(3), v -> Math.log(v[0] + v[1])),
                        Math.log(1.0 / 3),
                        3.0 / 8),
                Arguments.of("tiny shapes", Priors.beta(0.05, 0.15), 0, 0.25),
                Arguments.of("huge shapes", Priors.beta(3e11, 7e11), 0, 0.3),
                Arguments.of(
                        "covariance matrix",
                        Priors.normalInverseWishart(new double[] {3, 1e6}, 2, 9, new double[][] {{2, 1}, {0, 3}}),
                        0,
                        3));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("knownIntegrals")
    void bothRecoverTheIntegralAndTheMean(String name, Target target, double logIntegral, double mean) {
        samplers().forEach(sampler -> {
            Draws draws = sampler.sample(target, 100_000, 1);
            assertAgrees(draws.logEvidence().orElseThrow(), logIntegral);
            assertAgrees(draws.mean(0), mean);
            assertThat(draws.effectiveDraws()).isGreaterThan(name.endsWith("off the axes") ? 10_000 : 40_000);
        });
    }

    @Test
    void threadsDoNotChangeABit() {
        Target target = Priors.normalGamma(1, 2, 3, 4);
        assertThat(results(new ImportanceSampler().withThreads(5), target))
                .isEqualTo(results(new ImportanceSampler().withThreads(1), target));
        assertThat(results(new RejectionSampler().withThreads(5), target))
                .isEqualTo(results(new RejectionSampler().withThreads(1), target));
    }

    @ParameterizedTest
    @MethodSource("samplers")
    void replayedDrawsAreTheOnesSummarised(Sampler sampler) {
        Draws draws = sampler.sample(STANDARD_NORMAL, 70_001, 3);
        double[] values = draws.values(0);
        assertThat(values).hasSize(70_001);
        assertThat(Draws.weighted(draws.logWeights(), values).mean(0).value())
                .isCloseTo(draws.mean(0).value(), within(1e-12));
        assertThat(sampler.sample(STANDARD_NORMAL, 70_001, 4).mean(0)).isNotEqualTo(draws.mean(0));
    }

    @Test
    void rejectionStartsAgainWhenItsEnvelopeIsTooLow() {
        // A spike too narrow for the fit to see, holding 0.08% of the mass instead of the 0.008% around it.
        DoubleUnaryOperator inSpike = x -> Math.abs(x - 0.3337) < 1e-4 ? 1 : 0;
        Target target = Target.of(Support.REAL, x -> -x * x / 2 + Math.log(10) * inSpike.applyAsDouble(x));
        Draws draws = new RejectionSampler().sample(target, 300_000, 1);
        double spikeMass = 10 * 2e-4 * NormalDistribution.of(0, 1).density(0.3337);
        double expected = 300_000 * spikeMass / (1 + 0.9 * spikeMass);
        assertAgrees(new Estimate(Arrays.stream(draws.values(0)).map(inSpike).sum(), Math.sqrt(expected)), expected);
        assertThat(draws.acceptanceRate().orElseThrow()).isLessThan(0.1);
    }

    @Test
    void rejectionGivesUpWhenAcceptanceIsHopeless() {
        Target shell = Target.ofVector(
                Support.reals(12),
                v -> -200 * Math.pow(Arrays.stream(v).map(x -> x * x).sum() - 12, 2));
        assertThatThrownBy(() -> new RejectionSampler().sample(shell, 1_000_000, 1))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("would accept about");
    }

    @ParameterizedTest
    @MethodSource("samplers")
    void badDensitiesAreNamed(Sampler sampler) {
        assertThatThrownBy(() -> sampler.sample(Target.of(Support.REAL, x -> Math.log(x) - x), 10_000, 1))
                .hasMessageStartingWith("the log density is NaN at -");
        assertThatThrownBy(() -> sampler.sample(Target.of(Support.REAL, x -> 0), 10, 1))
                .hasMessageContaining("not integrable");
        assertThatThrownBy(() -> sampler.sample(Target.of(Support.UNIT, x -> -0.95 * Math.log1p(-x)), 10, 1))
                .hasMessageContaining("still has mass where its values round to [1.0]");
        assertThatThrownBy(() -> sampler.sample(STANDARD_NORMAL, 0, 1))
                .hasMessage("draws must be at least 1, but was 0");
    }

    @Test
    void thePriorCanPropose() {
        var likelihood = new TrialsLikelihood();
        likelihood.addBinomial(7, 20, 1);
        Target prior = Priors.beta(1, 1);
        Draws draws = new ImportanceSampler().withProposal(prior).sample(likelihood.times(prior), 100_000, 1);
        assertAgrees(draws.logEvidence().orElseThrow(), -Math.log(21));
        assertAgrees(draws.mean(0), 8.0 / 22);
        assertThat(draws.effectiveDraws()).isBetween(30_000.0, 40_000.0);
    }

    @Test
    void aUsersProposalMayOverhangTheSupport() {
        Proposal uniform = Proposal.of(rng -> rng.nextDouble(-1, 2), x -> -Math.log(3));
        Draws draws = new ImportanceSampler().withProposal(uniform).sample(Priors.beta(2, 3), 100_000, 1);
        assertAgrees(draws.logEvidence().orElseThrow(), 0);
        assertAgrees(draws.mean(0), 0.4);
    }

    @Test
    void aHopelessProposalIsRefusedBeforeAnyDraw() {
        Sampler sampler = new ImportanceSampler().withProposal(Priors.normal(0, 1));

        assertThatThrownBy(() -> sampler.plan(Priors.normal(50, 0.01), 200_000, 1))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("does not cover the density");
    }

    @Test
    void importanceGivesUpWhenADrawMeetsMassThatTheFitMissed() {
        Target needle = Target.of(Support.REAL, x -> -x * x / 2 + (Math.abs(x - 0.3337) < 2e-5 ? 15 : 0));
        Draws planned = new ImportanceSampler().plan(needle, 1_000_000, 1);

        // 15 draws are expected in the needle.
        assertThatThrownBy(planned::computed)
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("a draw met mass near [0.333");
    }

    @Test
    void threadsThatShareABlockFillItOnceAndPassOnFailures() {
        var points = new Points(Support.REAL);
        points.resize(101);
        Arrays.setAll(points.value(0), i -> i);
        ToDoubleFunction<double[]> slow = v -> {
            LockSupport.parkNanos(50_000);
            Objects.checkIndex((int) v[0], 101);
            return v[0];
        };
        var target = new PointwiseTarget(Support.REAL, slow, 3);
        double[] logDensity = new double[101];
        target.addLogDensity(points, logDensity);
        assertThat(logDensity).isEqualTo(Arrays.copyOf(points.value(0), 101));

        points.resize(200);
        assertThatThrownBy(() -> target.addLogDensity(points, new double[200])).hasMessageStartingWith("Index 101 ");
    }

    @Test
    void aStandardisedTargetFailsAsTheSamplersDo() {
        assertThatThrownBy(() -> new StandardisedTarget(Target.of(Support.REAL, x -> 0)))
                .isInstanceOf(SamplingException.class)
                .hasMessageContaining("not integrable");
    }

    @Test
    void resamplingFollowsTheWeights() {
        Draws draws = Draws.weighted(new double[] {0, Math.log(3), Double.NEGATIVE_INFINITY}, new double[] {0, 1, 9});
        double[] picks = draws.resample(20_000, 1)[0];
        // The first half alone must do, or the picks are not in random order.
        assertAgrees(Draws.independent(Arrays.copyOf(picks, 10_000)).mean(0), 0.75);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.9})
    void paretoKFindsTheTailOfTheWeights(double k) {
        double[] logWeights =
                new SplitMix64(1L).doubles(100_000).map(u -> -k * Math.log(u)).toArray();
        double estimate = Draws.weighted(logWeights, logWeights).paretoK().orElseThrow();
        assertAgrees(new Estimate(estimate, (1 + k) / Math.sqrt(3 * Math.sqrt(100_000))), k);
    }

    private static List<Object> results(Sampler sampler, Target target) {
        Draws draws = sampler.sample(target, 400_000, 9);
        return List.of(draws.mean(0), draws.mean(1), draws.logEvidence(), draws.paretoK(), draws.acceptanceRate());
    }

    private static void assertAgrees(Estimate estimate, double exact) {
        assertThat(estimate.value()).isCloseTo(exact, within(5 * estimate.standardError()));
    }
}
