package dev.conjugate.core.decision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import java.util.List;
import org.junit.jupiter.api.Test;

class FocusTest {
    private static final Normal WIDE = Normal.of(5000, 1);

    @Test
    void theFocusIsTheFirstLawWithTheBestWorstCase() {
        List<Normal> laws = List.of(Normal.of(0, 1), Normal.of(1, 0.1), Normal.of(2, 5), Normal.of(-1, 0.1));
        assertThat(Focus.of(laws, Goal.HIGHEST)).isEqualTo(laws.get(1));
        assertThat(Focus.of(laws, Goal.LOWEST)).isEqualTo(laws.get(3));
        assertThat(Focus.of(List.of(WIDE, Normal.of(5000, 1)), Goal.LOWEST)).isSameAs(WIDE);
    }

    @Test
    void aNarrowLawWithARemoteChanceTakesOverOnlyIfItIsNear() {
        Normal near = Normal.of(4980, 1e-9);
        assertThat(Focus.forRemoteChances(List.of(WIDE, near), Goal.HIGHEST)).isEqualTo(near);
        StudentT heavy = StudentT.of(3, 0, 1e-3);
        assertThat(Focus.forRemoteChances(List.of(heavy, Normal.of(-100, 1e-9)), Goal.HIGHEST))
                .isEqualTo(heavy);
        assertThat(Focus.forRemoteChances(List.of(heavy, Normal.of(-0.5, 0.1)), Goal.HIGHEST))
                .isEqualTo(heavy);
    }
}
