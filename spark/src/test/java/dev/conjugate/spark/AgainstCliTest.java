package dev.conjugate.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Spark and the command line read one Parquet file, and the command line continues what Spark saved. */
class AgainstCliTest {
    private static final List<String> ARMS = List.of("A", "B");

    @TempDir
    Path folder;

    record Case(Model model, String prior, Map<String, String> options) {
        /** The same choices as the command line's arguments. */
        String arguments() {
            var arguments = new StringBuilder(model + " --prior " + prior.replace(";", " --prior "));
            options.forEach((name, value) ->
                    arguments.append(name.equals("intercept") ? " --no-intercept" : " --" + name + " " + value));
            return arguments
                    + switch (model.schema().columns()) {
                        case FIXED -> "";
                        case REGRESSION -> " --predictors a,b --response y";
                        case VARIABLES -> " --variables a,b";
                    };
        }

        @Override
        public String toString() {
            return arguments();
        }
    }

    static Stream<Case> cases() {
        return Stream.concat(
                Catalogue.models().stream()
                        .map(model -> new Case(
                                model,
                                // Under the reference prior this one posterior is improper for all data.
                                model.name().equals("hierarchical-poisson") ? "shape=6,rate=4" : "reference",
                                model.hasScalePrior() ? Map.of("scale-prior", "half-normal,scale=1") : Map.of())),
                Stream.of(
                        new Case(
                                Catalogue.named("beta-binomial"),
                                "alpha=11,beta=32;alpha=1,beta=1",
                                Map.of("mixture", "0.8,0.2", "level", "0.5")),
                        new Case(
                                Catalogue.named("linear-regression"),
                                "mean=1,kappa=2,shape=3,scale=4",
                                Map.of("intercept", "false")),
                        new Case(
                                Catalogue.named("semiconjugate-regression"),
                                "mean=1,sd=2,sd[a]=flat",
                                Map.of("scale-prior", "half-cauchy,scale=2"))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesAndIsContinued(Case each) throws Exception {
        Path file = parquet(each.model);
        // A hierarchy has its own groups.
        boolean isGrouped = !each.model.name().startsWith("hierarchical");
        String data = " --column repeat=repeat --data " + file + (isGrouped ? " --by arm" : "");
        Path byCli = folder.resolve("cli.json");
        JsonNode expected = CliJar.update(each.arguments() + data + " --save " + byCli);

        Column[] fields = Stream.concat(Field.names(each.model.fields()).stream(), Stream.of("repeat"))
                .map(functions::col)
                .toArray(Column[]::new);
        Dataset<Row> states = LocalSpark.SESSION
                .read()
                .parquet(file.toString())
                .repartition(3)
                .groupBy(isGrouped ? col("arm") : functions.lit("").as("arm"))
                .agg(Posteriors.summary(each.model.name(), fields).as("state"));
        Map<String, String> ofPrior = new HashMap<>(each.options);
        ofPrior.remove("level");
        Row result = states.agg(
                        functions.collect_list(functions.struct(
                                col("arm"),
                                col("state.rows"),
                                Posteriors.posterior(col("state"), each.prior, each.options))),
                        isGrouped
                                ? Posteriors.savedGroups(col("arm"), col("state"), each.prior, ofPrior)
                                : Posteriors.saved(col("state"), each.prior, ofPrior))
                .first();

        assertThat(result.<Row>getList(0)).hasSize(isGrouped ? ARMS.size() : 1).allSatisfy(group -> {
            JsonNode own = isGrouped ? expected.get("groups").get(group.getString(0)) : expected;
            assertThat(group.getLong(1)).isEqualTo(own.get("rows").asLong());
            assertSame(group.getStruct(2), own);
        });

        Path bySpark = Files.writeString(folder.resolve("spark.json"), result.getString(1));
        String again = each.model + data + " --discount 0.5".repeat(each.model.hasScalePrior() ? 0 : 1)
                + " --count-again --prior-file ";
        JsonNode continued = CliJar.update(again + bySpark);
        JsonNode wanted = CliJar.update(again + byCli);
        for (String group : isGrouped ? List.of("/groups/A", "/groups/B") : List.of("")) {
            assertClose(continued.at(group).get("parameters"), wanted.at(group).get("parameters"));
            assertClose(continued.at(group).get("logEvidence"), wanted.at(group).get("logEvidence"));
        }
    }

    @Test
    void savesGroupsThatWaitForRowsAndIsReported() throws Exception {
        String saved = LocalSpark.SESSION.sql("""
                SELECT conjugate_saved_groups(shop, state, 'reference') FROM (
                  SELECT shop, conjugate_summary('normal-gamma', struct(x)) AS state
                  FROM VALUES ('north', 1), ('north', 2), (' north', 6), ('south', 3), ('south', 5), ('west', 4) AS (shop, x)
                  GROUP BY shop)""").first().getString(0);
        Path file = Files.writeString(folder.resolve("saved.json"), saved);
        Path page = folder.resolve("page.html");
        JsonNode reported = CliJar.update("normal-gamma --prior-file " + file + " --report " + page);
        assertThat(reported.at("/groups/north/posterior/mean").asDouble()).isEqualTo(3);
        assertThat(reported.get("waiting").fieldNames()).toIterable().containsExactly("west");
        assertThat(page).content().contains("north", "south");

        Path more = Files.writeString(folder.resolve("more.csv"), "shop,x\nwest,8\n");
        JsonNode continued = CliJar.update("normal-gamma --by shop --prior-file " + file + " --data " + more);
        assertThat(continued.at("/groups/west/posterior/mean").asDouble()).isEqualTo(6);
    }

    @Test
    void savedGroupsShareTheirCategories() throws Exception {
        String saved = LocalSpark.SESSION.sql("""
                SELECT conjugate_saved_groups(shop, state, 'reference') FROM (
                  SELECT shop, conjugate_summary('dirichlet-multinomial', struct(category)) AS state
                  FROM VALUES (1, 'red'), (1, 'blue'), (2, 'green') AS (shop, category) GROUP BY shop)""").first().getString(0);
        JsonNode reported = CliJar.update(
                "dirichlet-multinomial --prior-file " + Files.writeString(folder.resolve("saved.json"), saved));
        assertThat(reported.at("/groups/2/posterior")).hasToString("{\"blue\":0.5,\"green\":1.5,\"red\":0.5}");
    }

    /** The model's ordinary rows in each arm, with repeats that differ. */
    private Path parquet(Model model) throws IOException {
        StructType type = new StructType().add("arm", DataTypes.StringType).add("repeat", DataTypes.LongType);
        for (Field field : model.fields()) {
            type = type.add(
                    field.name(),
                    switch (field.kind()) {
                        case REAL -> DataTypes.DoubleType;
                        case COUNT -> DataTypes.LongType;
                        case FLAG -> DataTypes.BooleanType;
                        case LABEL -> DataTypes.StringType;
                    });
        }
        List<Row> rows = new ArrayList<>();
        var ordinary = model.ordinary().rows();
        for (String arm : ARMS) {
            for (var row : ordinary) {
                List<Object> values = new ArrayList<>(List.of(arm, 1L + rows.size() % 5));
                for (int i = 0; i < model.fields().size(); i++) {
                    values.add(
                            switch (model.fields().get(i).kind()) {
                                case REAL -> Double.isNaN(row.number(i)) ? null : row.number(i);
                                case COUNT -> row.count(i);
                                case FLAG -> row.count(i) == 1;
                                case LABEL -> row.label(i);
                            });
                }
                rows.add(RowFactory.create(values.toArray()));
            }
        }
        Path table = folder.resolve("rows");
        LocalSpark.SESSION.createDataFrame(rows, type).coalesce(1).write().parquet(table.toString());
        try (Stream<Path> files = Files.list(table)) {
            return files.filter(path -> path.toString().endsWith(".parquet"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static void assertSame(Row posterior, JsonNode expected) {
        assertClose(posterior.<Double>getAs("logEvidence"), expected.get("logEvidence"));
        List<Row> parameters = posterior.getList(posterior.fieldIndex("parameters"));
        assertThat(parameters).hasSize(expected.get("parameters").size());
        for (Row parameter : parameters) {
            JsonNode own = expected.get("parameters").get(parameter.<String>getAs("name"));
            Map.of("mean", "/mean", "sd", "/sd", "median", "/median", "lower", "/interval/0", "upper", "/interval/1")
                    .forEach((field, key) -> assertClose(parameter.<Double>getAs(field), own.at(key)));
        }
    }

    private static void assertClose(JsonNode actual, JsonNode expected) {
        assertThat(actual.getNodeType()).isEqualTo(expected.getNodeType());
        assertThat(actual.size()).isEqualTo(expected.size());
        if (expected.isNumber()) {
            assertClose(actual.asDouble(), expected);
        } else if (expected.isArray()) {
            IntStream.range(0, expected.size()).forEach(i -> assertClose(actual.get(i), expected.get(i)));
        } else {
            expected.properties().forEach(member -> assertClose(actual.get(member.getKey()), member.getValue()));
        }
    }

    private static void assertClose(Double actual, JsonNode expected) {
        if (expected.isNumber()) {
            // The ends of an HDI and a numerical mode are found to fewer digits than the rest.
            assertThat(actual).isCloseTo(expected.asDouble(), within(1e-7 * Math.abs(expected.asDouble())));
        } else {
            assertThat(actual == null || actual.isInfinite())
                    .as("%s is no finite number", actual)
                    .isTrue();
        }
    }
}
