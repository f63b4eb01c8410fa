package dev.conjugate.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.summary.Moments;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However Spark runs a query, the states agree with its own count, mean and variance. */
class PlansTest {
    private static final String ROWS = "(SELECT id, id % 300 AS shop, sqrt(id) AS x FROM range(0, 6000, 1, 3))";
    private static final String BESIDE_SPARKS =
            "conjugate_summary('normal-gamma', struct(x)) %1$s, count(x) %1$s, avg(x) %1$s, var_pop(x) %1$s";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.sql.adaptive.enabled | true | true
            spark.sql.adaptive.enabled | false | true
            spark.sql.codegen.wholeStage | false | true
            spark.sql.codegen.factoryMode | NO_CODEGEN | true
            spark.sql.execution.useObjectHashAggregateExec | false | true
            spark.sql.TungstenAggregate.testFallbackStartsAt | 2, 50 | true
            spark.conjugate.compiled | false | false
            """)
    void underAnySetting(String setting, String value, boolean isCompiled) {
        Dataset<Row> result = LocalSpark.with(setting, value)
                .sql("SELECT " + BESIDE_SPARKS.formatted("") + " FROM " + ROWS + " GROUP BY shop");
        assertAgree(result, 300);
        assertThat(result.queryExecution().executedPlan().toString().contains("conjugate_slot"))
                .isEqualTo(isCompiled);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "" | "" | "" | 1
            FILTER (WHERE id % 7 = 0) | "" | GROUP BY shop | 300
            "" | "" | GROUP BY ROLLUP(shop, id % 2) | 601
            "" | , count(DISTINCT id % 7) | GROUP BY shop | 300
            "" | , collect_set(id % 7) | GROUP BY shop | 300
            "" | , conjugate_summary('gamma-poisson', struct(id AS count)) | GROUP BY shop | 300
            "" | "" | GROUP BY if(id % 2 = 0, 'a', 'A') COLLATE UTF8_LCASE | 1
            "" | "" | GROUP BY shop HAVING conjugate_summary('normal-gamma', struct(x)).rows = 20 | 300
            OVER (ORDER BY id) | "" | WHERE id BETWEEN 1 AND 50 | 50
            """)
    void inAnyQuery(String onEach, String beside, String ending, int groups) {
        assertAgree(
                LocalSpark.SESSION.sql(
                        "SELECT " + BESIDE_SPARKS.formatted(onEach) + beside + " FROM " + ROWS + " " + ending),
                groups);
    }

    /** Each task has several pages of groups, and many times the rows that may wait in them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.sql.codegen.wholeStage | true
            spark.sql.codegen.factoryMode | NO_CODEGEN
            spark.sql.TungstenAggregate.testFallbackStartsAt | 2, 40000
            """)
    void manyGroupsKeepTheirOwnRows(String setting, String value) {
        Dataset<Row> result = LocalSpark.with(setting, value).sql("SELECT " + BESIDE_SPARKS.formatted("") + """
                , conjugate_summary('dirichlet-multinomial', struct(id % 5 AS repeat, id % 2 AS category)).summary.counts
                  = array(sum(if(id % 2 = 0, id % 5, 0)), sum(if(id % 2 = 1, id % 5, 0))) AS tallied
                FROM (SELECT id, sqrt(id) AS x FROM range(0, 250000, 1, 2)) GROUP BY pmod(hash(id), 2500)""");

        assertThat(assertAgree(result, 2500)).allMatch(group -> group.<Boolean>getAs("tallied"));
    }

    @Test
    void twoUsesOfOnePlanKeepTheirRowsApart() {
        Dataset<Row> once =
                LocalSpark.SESSION.sql("SELECT " + BESIDE_SPARKS.formatted("") + " FROM " + ROWS + " GROUP BY shop");
        assertAgree(once.union(once).coalesce(1), 600);
    }

    @Test
    void aRunningSessionIsRegistered() {
        SparkSession session = LocalSpark.SESSION.newSession();
        Stream.of(SqlFunction.values())
                .forEach(function -> session.sessionState().functionRegistry().dropFunction(function.identifier()));
        Posteriors.register(session);
        Posteriors.register(session);
        assertThat(session.experimental().extraStrategies().size()).isOne();
        assertAgree(session.sql("SELECT " + BESIDE_SPARKS.formatted("") + " FROM " + ROWS), 1);
    }

    private static List<Row> assertAgree(Dataset<Row> result, int groups) {
        List<Row> rows = result.collectAsList();
        assertThat(rows).hasSize(groups).allSatisfy(group -> {
            Moments moments = Posteriors.restore(group.getStruct(0), Moments.class);
            assertThat(group.getStruct(0).<Long>getAs("rows")).isEqualTo(group.getLong(1));
            assertThat(moments.count()).isEqualTo(group.getLong(1));
            assertThat(moments.mean()).isCloseTo(group.getDouble(2), withinPercentage(1e-10));
            assertThat(moments.sumOfSquares() / moments.count()).isCloseTo(group.getDouble(3), withinPercentage(1e-9));
        });
        return rows;
    }
}
