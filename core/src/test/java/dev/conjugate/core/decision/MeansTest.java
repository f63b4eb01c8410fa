package dev.conjugate.core.decision;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.distribution.StudentT;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeansTest {
    @Test
    void closeMeansKeepTheDigitsOfTheirGap() {
        assertClose(Means.gap(Pareto.ofShapeMinimum(1e15 + 1, 3), Pareto.ofShapeMinimum(2e15 + 1, 3)), 1.5e-15, 1e-14);
        assertClose(Means.gap(Pareto.ofShapeMinimum(3, 4), Pareto.ofShapeMinimum(5, 2)), 6 - 2.5, 1e-15);
        assertClose(Means.gap(Beta.of(1e15, 1), Beta.of(1e15, 3)), 2e-15, 1e-14);
        assertThat(Means.gap(Pareto.ofShapeMinimum(0.5, 1), Pareto.ofShapeMinimum(5, 2)))
                .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    void anUndefinedOrEndlesslyBadMeanLeavesNoFiniteLoss() {
        Continuous normal = Normal.of(0, 1);
        Continuous endless = Pareto.ofShapeMinimum(1, 1);
        assertThat(Means.hasFiniteLoss(normal, List.of(normal, StudentT.of(1, 0, 1)), Goal.HIGHEST))
                .isFalse();
        assertThat(Means.hasFiniteLoss(endless, List.of(endless, endless), Goal.LOWEST))
                .isFalse();
        assertThat(Means.hasFiniteLoss(endless, List.of(endless, endless), Goal.HIGHEST))
                .isFalse();
        assertThat(Means.hasFiniteLoss(endless, List.of(normal, endless), Goal.HIGHEST))
                .isTrue();
    }
}
