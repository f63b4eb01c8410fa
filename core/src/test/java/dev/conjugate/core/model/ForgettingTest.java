package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.conjugate.core.summary.Trials;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

/** What forgetting is for. {@link EveryModelTest} holds its arithmetic. */
class ForgettingTest {
    private static final BetaBinomial FLAT = new BetaBinomial(1, 1);

    @Test
    void forgettingNeverMakesARunOfFailuresMoreCertain() {
        BetaBinomial forgetful = FLAT;
        for (int day = 0; day < 60; day++) {
            forgetful = forgetful.discount(0.9, FLAT).update(Trials.of(0, 10));
        }
        assertThat(forgetful.alpha()).isEqualTo(1);
        assertThat(forgetful.p().interval(0.95).upper())
                .isGreaterThan(FLAT.update(Trials.of(0, 600)).p().interval(0.95).upper());
    }

    /**
     * A false alarm needs the worse arm to win most of a hundred spans of the memory, which is far rarer than 1e-6. An arm
     * whose prior fades too is starved, and gets nothing.
     */
    @Test
    void thompsonSamplingFindsAnArmThatBecameTheBest() {
        UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(1L);
        BetaBinomial[] arms = {FLAT, FLAT};
        double[][] draws = new double[2][1];
        int chosenLate = 0;
        for (int step = 0; step < 20_000; step++) {
            for (int arm = 0; arm < 2; arm++) {
                arms[arm] = arms[arm].discount(0.99, FLAT);
                arms[arm].p().fill(rng, draws[arm], 1);
            }
            int arm = draws[1][0] > draws[0][0] ? 1 : 0;
            double rate = arm == 0 ? 0.3 : step < 10_000 ? 0.02 : 0.6;
            arms[arm] = arms[arm].update(Trials.of(rng.nextDouble() < rate ? 1 : 0, 1));
            chosenLate += step >= 10_000 ? arm : 0;
        }
        assertThat(chosenLate).isGreaterThan(5000);
    }

    @Test
    void categoriesAreMatchedByNameAndLaterOnesReturnToOneHalf() {
        var original = new DirichletMultinomial(List.of("b", "a"), 2, 4);
        var belief = new DirichletMultinomial(List.of("a", "b", "c"), 10, 6, 2.5);
        assertThat(belief.discount(0.5, original).concentrations()).containsExactly(7, 4, 1.5);
    }

    @Test
    void refusesThePriorOfAnotherModel() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NormalGamma(0, 1, 1, 1).discount(0.5, NormalInverseGamma.reference()))
                .withMessageContaining("must be a NormalGamma");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LinearRegression.reference(List.of("a"))
                        .discount(0.5, LinearRegression.reference(List.of("b"))))
                .withMessageContaining("must have the predictors [a]");
    }
}
