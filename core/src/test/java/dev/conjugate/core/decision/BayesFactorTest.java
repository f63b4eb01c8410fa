package dev.conjugate.core.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.Beta;
import org.junit.jupiter.api.Test;

class BayesFactorTest {
    /** Under a flat prior 7 of 20 has probability 1 / 21; for a fair coin it has C(20, 7) / 2^20. */
    @Test
    void equalsTheRatioOfEvidences() {
        assertThat(BayesFactor.logAgainstPoint(Beta.of(1, 1), Beta.of(8, 14), 0.5))
                .isCloseTo(Math.log(1 / 21.0 / (77_520 / 0x1p20)), within(1e-13));
    }

    @Test
    void dataThatThePointForbidsRuleItOut() {
        assertThat(BayesFactor.logAgainstPoint(Beta.of(1, 1), Beta.of(2, 1), 0)).isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    void refusesAPointOutsideTheSupport() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BayesFactor.logAgainstPoint(Beta.of(1, 1), Beta.of(8, 14), 2))
                .withMessage("point must be where the prior density is positive and finite, but was 2");
    }
}
