package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each verdict on correct draws is a false alarm with probability 0.001 or less, and the seeds are fixed. */
class SamplingCommandsTest {
    private static final String COUNTS = " gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2";

    @TempDir
    Path directory;

    static Stream<ReferenceCase> models() {
        return ReferenceCase.ofEachModel();
    }

    @Test
    void theCasesCoverTheConjugateModels() {
        assertThat(models().map(ReferenceCase::model))
                .containsExactlyInAnyOrderElementsOf(Catalogue.names().stream()
                        .filter(name -> !Catalogue.named(name).hasScalePrior())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("models")
    void compareConfirmsEachModel(ReferenceCase reference) {
        JsonNode result = Cli.parse(reference
                .run("compare", reference.columnOptions() + " --draws 2e4 --json")
                .out());
        assertThat(result.at("/samplers/importance/verdict").asText()).isEqualTo("PASS");
        assertThat(result.at("/samplers/rejection/verdict").asText())
                .isIn(
                        reference.model().equals("multivariate-normal")
                                ? List.of("PASS", "INCONCLUSIVE")
                                : List.of("PASS"));
        new Conformance(1e-9).check(reference.json().at("/expected/parameters"), result.at("/exact/parameters"));
    }

    @ParameterizedTest
    @MethodSource("models")
    void checkPassesWhatSampleWrote(ReferenceCase reference) {
        Path file = directory.resolve("draws.csv");
        reference
                .run("sample", reference.columnOptions() + " --draws 3000 --output", file)
                .succeeded();
        assertThat(reference
                        .run("check", reference.columnOptions() + " --independent", file)
                        .succeeded()
                        .out())
                .contains("3,000 draws", "PASS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "importance", "rejection"})
    void theFileHoldsTheSummarisedDrawsOnAnyNumberOfThreads(String sampler) throws IOException {
        String sample = "sample" + COUNTS + " --draws 7e4 --json --sampler " + sampler;
        Path one = directory.resolve("one.csv");
        Path three = directory.resolve("three.csv");
        JsonNode summary = Cli.run(sample + " --threads 1 --output", one).json();
        assertThat(Cli.run(sample + " --threads 3 --output", three).json()).isEqualTo(summary);
        assertThat(Files.mismatch(one, three)).isEqualTo(-1);
        List<String> lines = Files.readAllLines(one);
        assertThat(lines.size()).isEqualTo(70_001);
        assertThat(lines.get(0)).isEqualTo(sampler.equals("importance") ? "lambda,log_weight" : "lambda");
        double sum = 0;
        double weights = 0;
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split(",", -1);
            double weight = cells.length == 1 ? 1 : Math.exp(Double.parseDouble(cells[1]));
            sum += weight * Double.parseDouble(cells[0]);
            weights += weight;
        }
        assertThat(summary.at("/parameters/lambda/mean").asDouble()).isCloseTo(sum / weights, within(1e-11));
        assertThat(summary.has("acceptanceRate")).isEqualTo(sampler.equals("rejection"));
    }

    @Test
    void wideDrawsThatWaitOnDiskArriveInOrder() throws IOException {
        String sample = "sample dirichlet-multinomial --prior "
                + IntStream.range(0, 40).mapToObj(c -> "c" + c + "=1").collect(Collectors.joining(","));
        Path few = directory.resolve("few.csv");
        Path many = directory.resolve("many.csv");
        Cli.run(sample + " --draws 1024 --output", few).succeeded();
        JsonNode summary =
                Cli.run(sample + " --draws 9000 --json --output", many).json();

        assertThat(Files.mismatch(few, many)).isEqualTo(Files.size(few));
        try (Stream<String> lines = Files.lines(many)) {
            assertThat(lines.skip(1)
                                    .mapToDouble(line -> Double.parseDouble(line.substring(0, line.indexOf(','))))
                                    .sum()
                            / 9000)
                    .isCloseTo(
                            summary.get("parameters").get("p[c0]").get("mean").asDouble(), within(1e-12));
        }
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("few.csv", "many.csv");
    }

    @Test
    void labelsAreQuotedInTheHeader() throws IOException {
        Path file = directory.resolve("draws.csv");
        Cli.piping(
                        "category\n=1+1\n\"a,\"\"b\"\n",
                        "sample dirichlet-multinomial --prior reference --data - --draws 1 --output",
                        file)
                .succeeded();
        assertThat(Files.readAllLines(file).get(0)).isEqualTo("p[=1+1],\"p[a,\"\"b]\"");
    }

    @Test
    void tooFewDrawsAreInconclusive() {
        Cli run = Cli.run("compare" + COUNTS + " --draws 50");
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("\nINCONCLUSIVE: ");
    }

    @Test
    void aSamplerThatGivesUpSaysWhyAndLeavesNoFile() {
        Cli run = Cli.run(
                "sample beta-binomial --prior alpha=1e-300,beta=1e-300 --sampler rejection --output",
                directory.resolve("draws.csv"));
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).hasLineCount(1).contains("gave up");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void colourIsOnlyForThoseWhoTakeIt() {
        List<String> arguments = List.of(("compare" + COUNTS + " --draws 1e4").split(" ", -1));
        String coloured = Cli.run("", arguments, true).out();
        assertThat(coloured).contains("\033[32mPASS");
        assertThat(coloured.replaceAll("\033\\[\\d+m", ""))
                .isEqualToIgnoringWhitespace(Cli.run("", arguments, false).out());
    }

    @Test
    void validateReportsEveryCase() {
        Path page = directory.resolve("suite.html");
        JsonNode result =
                Cli.run("validate normal-normal --json --report", page).json();
        assertThat(result.get("alpha").asDouble()).isEqualTo(1e-4);
        assertThat(result.get("cases"))
                .hasSize(Suite.ofModels(List.of("normal-normal")).size());
        assertThat(page).content().contains("normal-normal");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update" + COUNTS,
                "update gamma-poisson --prior reference --data - --by g",
                "compare" + COUNTS + " --draws 1e4",
                "check" + COUNTS + " src/test/resources/draws/jags-poisson.csv"
            })
    void aReportNamesItsCommand(String command) {
        Path page = directory.resolve("page.html");
        Cli.piping("g,count\nA,1\nB,2\n", command + " --report", page).succeeded();
        assertThat(page).content().contains("</html>", "conjugate " + command);
    }

    @Test
    void aVagueFirstRowFarAwayIsConfirmed() {
        Cli.run(
                        "compare normal-normal --prior mean=0,sd=1 --observe x=1e16,sd=1e16 --observe x=1.2345678,sd=1 --draws 2e4")
                .succeeded();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linear-regression --prior mean=0,kappa=0.01,shape=1,scale=1 --response y --predictors x",
                "multivariate-normal --prior mean=0,kappa=0.01,df=3,scale=1 --variables x,y"
            })
    void aFirstRowFarAlongTheLineIsConfirmed(String model) {
        var rows = new StringBuilder("x,y\n1e13,1.1e13\n");
        for (int i = 0; i < 3000; i++) {
            rows.append(Math.sin(i))
                    .append(',')
                    .append(1 + 1.1 * Math.sin(i) + Math.cos(7 * i))
                    .append('\n');
        }
        Cli.piping(rows.toString(), "compare " + model + " --data - --draws 1e5")
                .succeeded();
    }
}
