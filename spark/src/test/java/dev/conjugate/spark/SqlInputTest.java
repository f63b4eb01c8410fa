package dev.conjugate.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.core.summary.Trials;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the functions take, and how they refuse the rest. */
class SqlInputTest {
    private static final List<SparkSession> BOTH_PLANS =
            List.of(LocalSpark.SESSION, LocalSpark.with("spark.conjugate.compiled", "false"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            beta-binomial | successes, trials | (1, 2), (12, 10) | successes must be at most trials (10), but was 12
            beta-binomial | successes, trials | (1, 2), (1, NULL) | trials is missing (the value is null)
            gamma-poisson | count | (1.0D), (2.5D) | count must be a whole number, but was '2.5'
            gamma-poisson | count | (1.00), (2.50) | count must be a whole number, but was '2.50'
            gamma-poisson | count | (1D), (double('NaN')) | count must be a whole number, but was 'NaN'
            gamma-poisson | count | (1D), (1e19D) | count must be at most 9223372036854775807, but was '1.0E19'
            gamma-poisson | count, repeat | (1, 1), (1, -3) | repeat must be at least 0, but was '-3'
            gamma-exponential | time, event | (1, 1), (1, 2) | event must be 0 or 1, but was '2'
            normal-gamma | x | ('1'), ('1d') | x must be a number, but was '1d'
            linear-regression | price, sales | (1D, 1), (double('NaN'), 1) | price must be a finite number, but was NaN
            dirichlet-multinomial | category | ('a'), (' ') | category is missing (the value is empty)
            """)
    void aBadRowFailsWithItsFieldAndValue(String model, String fields, String rows, String message) {
        for (SparkSession session : BOTH_PLANS) {
            String query = "SELECT conjugate_summary('%s', struct(%s)) FROM VALUES %s AS (%2$s)"
                    .formatted(model, fields, rows);
            assertThatThrownBy(() -> session.sql(query).collectAsList()).hasMessageContaining(message);
        }
    }

    @Test
    void countsAreReadExactlyFromAnyType() {
        for (SparkSession session : BOTH_PLANS) {
            Row states = session.sql(Stream.of("true", "1Y", "1F", "1.00", "1BD", "'yes'")
                            .map(one ->
                                    "conjugate_summary('beta-binomial', struct(%s AS Successes, 9007199254740993.0 AS trials))"
                                            .formatted(one))
                            .collect(Collectors.joining(", ", "SELECT ", " FROM range(2)")))
                    .first();
            for (int i = 0; i < states.size(); i++) {
                Trials trials = Posteriors.restore(states.getStruct(i), Trials.class);
                assertThat(List.of(trials.successes(), trials.trials())).containsExactly(2L, 18014398509481986L);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            conjugate_summary('beta', struct(id)) | unknown model 'beta'
            conjugate_summary('beta-binomial', id) | the columns must be in a struct, but got bigint
            conjugate_summary('beta-binomial', struct(id AS successes, 5 AS trails)) | unknown field 'trails'
            conjugate_summary('beta-binomial', struct(id AS trials)) | beta-binomial needs a column named successes
            conjugate_summary('normal-gamma', struct(id AS x, id AS X)) | 'X' is given twice
            conjugate_summary('normal-gamma', struct(current_date() AS x)) | x cannot be read from a column of type date
            conjugate_summary(string(id), struct(id AS x)) | the model must be constant text
            conjugate_merge(struct(id)) | expected a state that conjugate_summary made, but got struct<id:bigint>
            conjugate_posterior(STATE) | conjugate_posterior(state, prior[, options]): wrong number of arguments
            conjugate_posterior(STATE, 'reference', map('levels', 0.9)) | unknown option 'levels'
            conjugate_posterior(STATE, 'reference', map('level', 95)) | level must be
            conjugate_posterior(STATE, 'alpha=1,beta=1') | unknown hyperparameter 'alpha'
            conjugate_posterior(STATE, 'mean=0,kappa=1,shape=1,rate=1', map('mixture', '0.5,0.5')) | one number for each of the 1 components
            conjugate_posterior(conjugate_summary('dirichlet-multinomial', struct('c' AS category)), 'a=1,b=1') | category must be one of [a, b], but was
            conjugate_posterior(conjugate_summary('hierarchical-poisson', struct(id AS group, 1 AS count)), 'reference') | needs the option scale-prior
            """)
    void aBadCallNamesItsCause(String call, String message) {
        String query = "SELECT " + call.replace("STATE", "conjugate_summary('normal-gamma', struct(id AS x))")
                + " FROM range(2)";
        assertThatThrownBy(() -> LocalSpark.SESSION.sql(query).collectAsList()).hasMessageContaining(message);
    }
}
