package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HierarchicalNormalTest {
    static Stream<ReferenceCase> cases() {
        return ReferenceCase.of("hierarchical-normal", "pooled.json");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesIndependentQuadrature(ReferenceCase reference) {
        JsonNode given = reference.json().get("prior");
        HierarchicalNormal prior = given.isTextual()
                ? HierarchicalNormal.reference(reference.scalePrior())
                : new HierarchicalNormal(
                        given.get("mean").asDouble(), given.get("sd").asDouble(), reference.scalePrior());
        var rows = Grouped.measurements();
        reference
                .json()
                .get("rows")
                .forEach(row -> rows.add(
                        row.get("group").asText(),
                        row.get("x").asDouble(),
                        row.get("sd").asDouble()));
        reference.check(prior, rows.summary());
        ReferenceCase.check(
                "new group",
                prior.update(rows.summary()).newGroup(),
                reference.json().get("expected").get("newGroup"));
    }
}
