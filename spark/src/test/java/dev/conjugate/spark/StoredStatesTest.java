package dev.conjugate.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.summary.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredStatesTest {
    private final SparkSession spark = LocalSpark.SESSION;

    @Test
    void theExampleOfTheDocs(@TempDir Path folder) throws IOException {
        String table = folder.resolve("states").toString();
        Path file = folder.resolve("posterior.json");
        Dataset<Row> days = spark.sql("FROM VALUES ('A', 120, 1000), ('B', 145, 1000) AS (variant, orders, visits)");
        store(days, table);
        store(days, table);

        Dataset<Row> states = spark.read()
                .parquet(table)
                .groupBy("variant")
                .agg(Posteriors.merge(col("state")).as("state"));
        Dataset<Row> rates = states.withColumn("posterior", Posteriors.posterior(col("state"), "alpha=1,beta=1"))
                .selectExpr("variant", "inline(posterior.parameters)");

        Column saved = Posteriors.savedGroups(col("variant"), col("state"), "alpha=1,beta=1", Map.of());
        Files.writeString(file, states.agg(saved).first().getString(0));

        assertThat(rates.where("variant = 'B'").first().<Double>getAs("mean")).isEqualTo(291.0 / 2002);
        assertThat(file).content().contains("\"A\":{\"posterior\":{\"alpha\":241.0,\"beta\":1761.0},\"rows\":2}");
    }

    private void store(Dataset<Row> days, String table) {
        Posteriors.register(spark);
        Column state = Posteriors.summary(
                "beta-binomial", col("orders").as("successes"), col("visits").as("trials"));
        days.groupBy("variant").agg(state.as("state")).write().mode("append").parquet(table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "json"})
    void storedStatesKeepTheirDigitsFarFromZero(String format, @TempDir Path folder) {
        String table = folder.resolve("states").toString();
        spark.range(1000)
                .selectExpr("id % 7 AS day", "1e12 + id AS a", "id * id AS b")
                .groupBy("day")
                .agg(Posteriors.summary("multivariate-normal", col("a"), col("b"))
                        .as("state"))
                .write()
                .format(format)
                .save(table);
        Row merged = spark.read()
                .format(format)
                .load(table)
                .agg(Posteriors.merge(col("state")))
                .first()
                .getStruct(0);
        Scatter scatter = Posteriors.restore(merged, Scatter.class);
        assertThat(scatter.mean()).containsExactly(1e12 + 499.5, 332833.5);
        assertThat(Math.pow(scatter.root()[0][0], 2)).isCloseTo(1000 * (1e6 - 1) / 12, withinPercentage(1e-12));
    }

    @Test
    void labelsAreCleanedAndSorted() {
        Row state = spark.sql("SELECT conjugate_summary('dirichlet-multinomial', struct(category, count))"
                        + " FROM VALUES ('z', 1), ('e\u0301 ', 2), ('a', 4), ('\u00e9', 8) AS (category, count)")
                .first()
                .getStruct(0);
        assertThat(Posteriors.restore(state, Tally.class)).isEqualTo(Tally.of(List.of("a", "z", "\u00e9"), 4, 1, 10));
    }

    @Test
    void noRowsLeaveThePriorAndTooFewSayWhatIsLacking() {
        Column state = Posteriors.summary("normal-gamma", col("id").as("x"));
        Row none = spark.range(0)
                .agg(Posteriors.posterior(state, "mean=1,kappa=2,shape=3,rate=4")
                        .as("p"))
                .select("p.*")
                .first();
        assertThat(none.<String>getAs("hyperparameters")).contains("\"kappa\":2.0,\"shape\":3.0,\"rate\":4.0");
        Row one = spark.range(1)
                .agg(Posteriors.posterior(state, "reference").as("p"))
                .select("p.*")
                .first();
        assertThat(one.<Object>getAs("parameters")).isNull();
        assertThat(one.<String>getAs("improper")).contains("improper");
    }

    @Test
    void aNullStateIsPassedOver() {
        Dataset<Row> states = spark.range(3)
                .groupBy("id")
                .agg(Posteriors.summary("normal-gamma", col("id").as("x")).as("state"));
        Row merged = states.selectExpr(
                        "conjugate_merge(if(id = 1, NULL, state)).rows",
                        "conjugate_posterior(conjugate_merge(if(id < 9, NULL, state)), 'reference')")
                .first();
        assertThat(merged).isEqualTo(RowFactory.create(2L, null));
    }

    @Test
    void statesOfOtherModelsOrColumnsAndEditedOnesAreRefused() {
        Dataset<Row> counts = stateOf("gamma-poisson", col("id").as("count"));
        assertThatThrownBy(() -> merge(
                        counts.union(stateOf("gamma-exponential", col("id").as("time")))))
                .hasMessageContainingAll("gamma-poisson", "does not go with", "gamma-exponential");
        Column a = col("id").as("a");
        Column b = col("id").as("b");
        assertThatThrownBy(() -> merge(stateOf("linear-regression", a, b).union(stateOf("linear-regression", b, a))))
                .hasMessageContainingAll("linear-regression of a, b", "linear-regression of b, a");
        assertThatThrownBy(() -> merge(counts.select(
                        col("state").withField("summary.events", lit(-1.0)).as("state"))))
                .hasMessageContaining("not a valid state of gamma-poisson: events must be");
    }

    private Dataset<Row> stateOf(String model, Column... fields) {
        return spark.range(1, 4).agg(Posteriors.summary(model, fields).as("state"));
    }

    private static void merge(Dataset<Row> states) {
        states.agg(Posteriors.merge(col("state"))).collectAsList();
    }
}
