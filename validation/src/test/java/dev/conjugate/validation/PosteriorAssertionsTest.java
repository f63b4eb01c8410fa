package dev.conjugate.validation;

import static dev.conjugate.validation.PosteriorAssertions.assertAgrees;
import static dev.conjugate.validation.PosteriorAssertions.assertPassesSuite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.proposal.StandardisedTarget;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.battery.Battery;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;
import org.junit.jupiter.api.Test;

/** Each of the five assertions on right draws raises a false alarm with probability 0.001, and the suite with 1e-4. */
class PosteriorAssertionsTest {
    private static final Target CUBIC = Target.of(Support.POSITIVE, x -> -x * x * x);

    @Test
    void acceptsRightDrawsAndExplainsWrongOnes() {
        var posterior = new BetaBinomial(2, 2).update(Trials.of(7, 20));
        Function<BetaDistribution, Draws> draws = law -> Draws.independent(
                law.createSampler(Chunks.stream(1, 0)).samples(20_000).toArray());
        assertThat(assertAgrees(posterior, draws.apply(BetaDistribution.of(9, 15)))
                        .resolution())
                .isLessThan(0.04);
        assertThatThrownBy(() -> assertAgrees(posterior, draws.apply(BetaDistribution.of(8, 15))))
                .isInstanceOf(AssertionError.class)
                .hasMessageMatching("FAIL: p is 0\\.2\\d sd too low.*");
    }

    @Test
    void takesAnyCommonsDistribution() {
        var weibull = WeibullDistribution.of(1.5, 2);
        double[] draws = Chunks.stream(2, 0)
                .doubles(5000)
                .map(u -> 2 * Math.pow(-Math.log(u), 1 / 1.5))
                .toArray();
        assertAgrees(weibull, Draws.independent(draws));
        assertThatThrownBy(() -> assertAgrees(weibull, Draws.independent(Arrays.copyOf(draws, 50))))
                .hasMessageMatching("INCONCLUSIVE: the resolution is .* about 3\\d0 draws would do");
    }

    @Test
    void bothSamplersAgreeWithQuadratureOfANonConjugateTarget() {
        var battery = new Battery(0.001, 0.01);
        assertAgrees(CUBIC, new ImportanceSampler().sample(CUBIC, 300_000, 1), battery);
        assertAgrees(CUBIC, new RejectionSampler().sample(CUBIC, 300_000, 1), battery);
        Target square = Target.of(Support.POSITIVE, x -> -Math.pow(x, 2.9));
        assertThatThrownBy(() -> assertAgrees(CUBIC, new RejectionSampler().sample(square, 300_000, 1)))
                .hasMessageStartingWith("FAIL");
    }

    @Test
    void findsThePivotsOfAModelWithSeveralParameters() {
        var posterior = new NormalGamma(1, 2, 3, 4);
        assertAgrees(posterior, new RejectionSampler().sample(Priors.normalGamma(1, 2, 3, 4), 10_000, 1));
        assertThatThrownBy(() -> assertAgrees(posterior, Draws.independent(new double[] {1, 2})))
                .hasMessage("the draws must have 2 parameters (mu, precision), but have 1");
    }

    @Test
    void runsAUsersSamplerThroughTheSuite() {
        List<String> models = List.of("gamma-poisson", "normal-normal");
        assertThat(assertPassesSuite(metropolis(1), 100_000, models).cases()).hasSizeGreaterThan(20);
        assertThatThrownBy(() -> assertPassesSuite(metropolis(0.7), 100_000, models))
                .hasMessageContaining("normal-normal, ordinary data, custom: FAIL: mu is")
                .hasMessageContaining("too wide");
    }

    /** Random-walk Metropolis with steps of many sizes, which is right only at power 1. */
    private static Sampler metropolis(double power) {
        return (target, count, seed) -> {
            var standardised = new StandardisedTarget(target);
            UniformRandomProvider rng = Chunks.stream(seed, 0);
            double[] chain = new double[(int) count];
            double position = 0;
            double height = standardised.logDensity(position);
            for (int i = 0; i < chain.length; i++) {
                double proposal = position + Math.exp(rng.nextDouble(0, 4)) * rng.nextDouble(-1, 1);
                double proposed = standardised.logDensity(proposal);
                if (Math.log(rng.nextDouble()) < power * (proposed - height)) {
                    position = proposal;
                    height = proposed;
                }
                chain[i] = standardised.values(position)[0];
            }
            return Draws.chains(chain);
        };
    }
}
