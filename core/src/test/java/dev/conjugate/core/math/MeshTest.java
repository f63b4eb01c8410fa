package dev.conjugate.core.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MeshTest {
    @Test
    void aMeshSkipsWhatItCanButNoWholeGap() {
        List<double[]> ladders = List.of(new double[] {0, 2, 4, 8, 16, 32}, new double[] {5, 5.5, 6, 6.5, 7});
        assertThat(Mesh.covering(ladders, 0)).containsExactly(0, 4, 5.5, 6.5, 16, 32);
    }
}
