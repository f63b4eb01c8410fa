package dev.conjugate.cli.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void labelsThatDifferOnlyInTheKindOfASpaceAreOneUnderTheirFirstSpelling() {
        var labels = new Labels("groups", 10);
        assertThat(Stream.of("arm A", "arm\u00a0B", "arm\u202fA", "arm B", "armA", "arm\u00a0B")
                        .map(labels::index))
                .containsExactly(0, 1, 0, 1, 2, 1);
        assertThat(labels.all()).containsExactly("arm A", "arm\u00a0B", "armA");
    }
}
