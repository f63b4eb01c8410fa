package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Importance sampling on mixtures, regressions and eight schools. Each case is a false alarm with probability 0.001 at most. */
class HardPosteriorsTest {
    static Stream<ReferenceCase> quickCases() {
        return ReferenceCase.in("pooled")
                .filter(each -> !each.model().startsWith("hierarchical")
                        || each.toString().equals("eight schools, half-Cauchy"));
    }

    @ParameterizedTest
    @MethodSource("quickCases")
    void importancePassesWithTheEvidence(ReferenceCase each) {
        JsonNode importance = Cli.parse(each.run("compare", each.columnOptions() + " --draws 1e5 --json")
                        .out())
                .at("/samplers/importance");
        assertThat(importance.at("/verdict").asText()).isEqualTo("PASS");
        JsonNode exact = each.json().at("/expected/logEvidence");
        // An improper prior has no evidence.
        if (exact.isNumber()) {
            assertThat(importance.get("logEvidence").asDouble())
                    .isCloseTo(
                            exact.asDouble(),
                            within(5 * importance.get("logEvidenceError").asDouble()));
        }
    }
}
