package dev.conjugate.core.model;

import static org.junit.jupiter.api.Assertions.assertAll;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nine digits against mpmath, for the cases that {@code src/test/python/extremes.py} writes. */
class ExtremeDataTest {
    @SuppressWarnings("ArrayRecordComponent") // never compared or changed
    record Case(String model, double[] prior, double[][] rows, double[] posterior, double logEvidence) {
        @Override
        public String toString() {
            return model + Arrays.toString(prior) + " with " + Arrays.toString(rows[Math.min(1, rows.length - 1)]);
        }
    }

    @Test
    void everyModelMatchesMpmath() throws IOException {
        try (var json = ExtremeDataTest.class.getResourceAsStream("/reference/extremes.json")) {
            for (Case expected : new ObjectMapper().readValue(json, Case[].class)) {
                assertAll(expected.toString(), () -> check(Families.named(expected.model()), expected));
            }
        }
    }

    private static <S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>> void check(
            Family<S, A, M> family, Case expected) {
        A streamed = family.accumulator().get();
        S merged = streamed.summary();
        for (double[] row : expected.rows()) {
            A single = family.accumulator().get();
            for (A target : List.of(streamed, single)) {
                family.adder().add(target, Arrays.copyOf(row, row.length - 1), (long) row[row.length - 1]);
            }
            merged = single.summary().merge(merged);
        }
        M prior = family.prior().apply(expected.prior());
        for (S data : List.of(streamed.summary(), merged)) {
            Digits.assertLogClose(prior.logEvidence(data), expected.logEvidence(), 1e-9);
            Digits.assertClose(family.hyperparameters().apply(family.update(prior, data)), expected.posterior(), 1e-9);
        }
    }
}
