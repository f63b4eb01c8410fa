package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedPosteriorTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/saved/format-1");
    private static final String ARMS = "update beta-binomial --data - --by arm --json";

    @TempDir
    Path directory;

    private Path saved() {
        return directory.resolve("saved.json");
    }

    static Stream<Arguments> priors() {
        return ReferenceCase.ofEachModel()
                .flatMap(each -> Stream.of(Arguments.of(each, each.prior()), Arguments.of(each, "reference")));
    }

    @ParameterizedTest
    @MethodSource("priors")
    void twoDaysInTurnEqualBothAtOnce(ReferenceCase days, String prior) {
        String update = "update " + days.model() + " --data - --json";
        String start = update + " --prior " + prior + days.columnOptions();
        int last = days.rows() - 1;
        Cli first = Cli.piping(days.csv(0, last), start, "--save", saved()).succeeded();
        assertThat(saved()).hasContent(first.out());
        JsonNode second = Cli.piping(days.csv(last, days.rows()), update, "--prior-file", saved(), "--save", saved())
                .json();
        JsonNode both = Cli.piping(days.csv(0, days.rows()), start).json();
        new Conformance(1e-9).check(both.get("parameters"), second.get("parameters"));
        if (!prior.equals("reference")) {
            assertThat(first.json().get("logEvidence").asDouble()
                            + second.get("logEvidence").asDouble())
                    .isCloseTo(both.get("logEvidence").asDouble(), within(1e-9));
        }
    }

    @Test
    void absentGroupsStayAndNewOnesStartFromTheOriginalPrior() {
        Cli.piping("arm,successes\nA,1\nB,0\n", ARMS + " --prior alpha=2,beta=3 --save", saved())
                .succeeded();
        Cli.piping("arm,successes\nB,1\n", ARMS, "--prior-file", saved(), "--save", saved())
                .succeeded();
        JsonNode groups = Cli.piping("arm,successes\nC,1\n", ARMS, "--prior-file", saved())
                .json()
                .get("groups");
        new Conformance(0).check(Cli.parse("""
                {"A": {"rows": 0, "posterior": {"alpha": 3, "beta": 3}},
                 "B": {"rows": 0, "posterior": {"alpha": 3, "beta": 4}},
                 "C": {"rows": 1, "posterior": {"alpha": 3, "beta": 3}}}
                """), groups);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dirichlet-multinomial | g,category | A,x;A,y;B,y | C,z;A,w",
                "normal-normal --set sd=2 | g,x | A,1;B,2 | C,3;A,4"
            })
    void groupsCarryOverUnderTheReferencePrior(String model, String header, String monday, String tuesday) {
        String update = "update " + model + " --data - --by g --json";
        UnaryOperator<String> csv = rows -> header + "\n" + rows.replace(';', '\n') + "\n";
        Cli.piping(csv.apply(monday), update + " --prior reference --save", saved())
                .succeeded();
        JsonNode inTurn = Cli.piping(csv.apply(tuesday), update + " --prior-file", saved())
                .json()
                .get("groups");
        JsonNode atOnce = Cli.piping(csv.apply(monday + ";" + tuesday), update + " --prior reference")
                .json()
                .get("groups");
        for (String group : List.of("A", "B", "C")) {
            for (String key : List.of("posterior", "probabilityBest")) {
                new Conformance(1e-9)
                        .check(atOnce.get(group).get(key), inTurn.get(group).get(key));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            normal-gamma                                   | g,x                  | A,1;A,2;B,5                 | B,7
            gamma-exponential                              | g,time,event         | A,1,1;B,5,0                 | B,2,1
            normal-normal --set sd=1 --column repeat=times | g,x,times            | A,1,1;B,5,0                 | B,2,1
            linear-regression --response y --predictors a  | g,a,y                | A,1,1;A,2,3;A,3,4;B,2,7     | B,3,1;B,5,2
            multivariate-normal --variables a,b            | g,a,b                | A,1,1;A,2,3;A,3,4;B,2,7;B,1,1 | B,5,2
            """)
    void aGroupWithTooFewDataWaitsInTheSavedFile(String model, String header, String monday, String wednesday) {
        String update = "update " + model + " --data - --by g";
        UnaryOperator<String> csv = rows -> header + "\n" + rows.replace(';', '\n') + "\n";
        Cli.piping(csv.apply(monday), update + " --prior reference").wasRefused("group 'B'", "improper", "--save");
        Cli first = Cli.piping(csv.apply(monday), update + " --prior reference --save", saved());
        assertThat(first.succeeded().out()).contains("Not ranked    B");
        Cli.piping(csv.apply(""), update + " --prior-file", saved(), "--save", saved())
                .succeeded();
        JsonNode inTurn = Cli.piping(csv.apply(wednesday), update + " --json --prior-file", saved())
                .json();
        JsonNode atOnce = Cli.piping(csv.apply(monday + ";" + wednesday), update + " --json --prior reference")
                .json();
        assertThat(inTurn.has("waiting")).isFalse();
        new Conformance(1e-9).check(atOnce.at("/groups/B/parameters"), inTurn.at("/groups/B/parameters"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            normal-gamma                                 | g,x       | A,1;B,5     | A,2;B,7
            normal-normal --set sd=1 --column repeat=n   | g,x,n     | A,1,0;B,5,0 | A,2,1;B,7,1
            """)
    void aSeriesIsSavedBeforeAnyGroupCanBeRanked(String model, String header, String monday, String tuesday) {
        String update = "update " + model + " --data - --by g";
        UnaryOperator<String> csv = rows -> header + "\n" + rows.replace(';', '\n') + "\n";
        Cli first = Cli.piping(
                csv.apply(monday),
                update + " --prior reference --save",
                saved(),
                "--report",
                directory.resolve("page.html"));
        assertThat(first.succeeded().out()).contains("none can be ranked yet", "Not ranked    A, B");
        Cli.run("update " + model.split(" ", -1)[0] + " --observe x=1 --prior-file", saved())
                .wasRefused("give --by");
        JsonNode inTurn = Cli.piping(csv.apply(tuesday), update + " --json --prior-file", saved())
                .json();
        JsonNode atOnce = Cli.piping(csv.apply(monday + ";" + tuesday), update + " --json --prior reference")
                .json();
        new Conformance(1e-9).check(atOnce.at("/groups/B/parameters"), inTurn.at("/groups/B/parameters"));
    }

    @Test
    void aNullThatOneGroupRulesOutIsRefusedBeforeAnyOutput() {
        Cli.piping(
                        "g,x\nA,1\nB,9\nC,1\n",
                        "update pareto-uniform --prior shape=1,minimum=1 --data - --by g --save",
                        saved())
                .succeeded();
        Cli.run("update pareto-uniform --null 5 --json --prior-file", saved()).wasRefused("--null");
    }

    static Stream<Path> filesOfEveryFormat() throws IOException {
        try (Stream<Path> files = Files.walk(FORMAT_1.getParent())) {
            return files.filter(Files::isRegularFile).toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("filesOfEveryFormat")
    void aSavedFileStillGivesTheAnswersItHolds(Path file) throws IOException {
        String model = file.getFileName().toString().replace(".json", "");
        JsonNode again =
                Cli.run("update " + model + " --json --prior-file", file).json();
        JsonNode old = Cli.parse(Files.readString(file));
        assertThat(old.findValues("parameters"))
                .isNotEmpty()
                .zipSatisfy(again.findValues("parameters"), new Conformance(1e-9)::check);
    }

    @Test
    void takesFullVectorsAndMatricesWrittenByHand() throws IOException {
        Files.writeString(saved(), """
                {"format": 1, "model": "linear-regression",
                 "posterior": {"mean": [1, 2], "kappa": [[2, 1], [1, 2]], "shape": 4, "scale": 3}}
                """);
        JsonNode slope = Cli.run("update linear-regression --response y --predictors a --json --prior-file", saved())
                .json()
                .get("parameters")
                .get("beta[a]");
        assertThat(slope.get("mean").asDouble()).isEqualTo(2);
        assertThat(slope.get("sd").asDouble()).isCloseTo(Math.sqrt(2.0 / 3), within(1e-14));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                        | is empty
            shape,rate                                                                | not valid JSON
            [1]                                                                       | must be a JSON object
            {"format": 1, "model": "gamma-poisson", "posterior": {"shape": 2          | is cut short
            {"format": 9, "posterior": 7}                                             | newer version
            {"format": 1, "model": "beta-binomial"}                                   | not of gamma-poisson
            {"format": 1, "model": "gamma-poisson"}                                   | "posterior" is missing
            {"format": 1, "format": 1}                                                | Duplicate
            {"posterior": {"shape": "2"}}                                             | shape must be a finite number
            {"posterior": {"shape": null}}                                            | shape must be a finite number
            {"posterior": {"shape": 2}} {}                                            | nothing more
            {"groups": {"A": {}}}                                                     | group 'A' has no
            {"format": 1, "model": "gamma-poisson", "posterior": {"shape": 2}}        | lacks rate
            {"format": 1, "model": "gamma-poisson", "posterior": {"shape": 2, "rate": -1}} | rate must
            {"format": 1, "model": "gamma-poisson", "posterior": {"shape": 2, "rate": 0}}  | improper
            """)
    void refusesABrokenFile(String content, String cause) throws IOException {
        Files.writeString(saved(), content);
        Cli.run("update gamma-poisson --prior-file", saved()).wasRefused(saved().toString(), cause);
    }

    @Test
    void refusesAFileThatDoesNotFitTheOptions() {
        Cli.run(
                        "update linear-regression --response a --predictors y --prior-file",
                        FORMAT_1.resolve("linear-regression.json"))
                .wasRefused("is about the columns");
        Path groups = FORMAT_1.resolve("gamma-poisson.json");
        Cli.run("update gamma-poisson --observe count=1 --prior-file", groups).wasRefused("give --by");
        Cli.run("compare gamma-poisson --prior-file", groups).wasRefused("holds groups");
    }

    @Test
    void aFailedRunLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Files.writeString(saved(), "old");
        Cli.run("update beta-binomial --prior reference --observe successes=2 --save", saved())
                .wasRefused("at most trials");
        assertThat(saved()).hasContent("old");
        assertThat(directory.toFile().list()).containsExactly("saved.json");
    }

    @Test
    void refusesAnotherGroupColumn() {
        String rows = "arm,country,successes\nA,US,1\nB,DE,0\n";
        Cli.piping(rows, ARMS + " --prior reference --save", saved()).succeeded();
        Cli.run("update beta-binomial --prior-file", saved(), "--save", saved()).succeeded();
        Cli.piping(rows, "update beta-binomial --data - --by country --prior-file", saved())
                .wasRefused("'arm'", "'country'");
    }

    @Test
    void countsAFileOnceUnlessToldOtherwise() throws IOException {
        Path monday = Files.writeString(directory.resolve("monday.csv"), "count\n3\n");
        Path tuesday = Files.writeString(directory.resolve("tuesday.csv"), "count\n3\n");
        Files.setLastModifiedTime(monday, FileTime.fromMillis(1000));
        Cli.run("update gamma-poisson --prior shape=1,rate=1 --data", monday, "--save", saved())
                .succeeded();
        Cli.run("update gamma-poisson --data", tuesday, "--prior-file", saved(), "--save", saved())
                .succeeded();
        Path moved = Files.move(monday, directory.resolve("moved.csv"));
        for (String command : List.of("update", "compare")) {
            Cli.run(command + " gamma-poisson --data", moved, "--prior-file", saved())
                    .wasRefused("already", "--count-again");
        }
        JsonNode insisted = Cli.run("update gamma-poisson --json --count-again --data", moved, "--prior-file", saved())
                .json();
        assertThat(insisted.get("posterior")).isEqualTo(Cli.parse("{\"shape\": 10, \"rate\": 4}"));
    }

    @Test
    void refusesAFileThatHasGrownSinceItWasCounted() throws IOException {
        String update = "update gamma-poisson --json --data";
        for (String rows : List.of("count\n3", "count\r\n3\r\n", "count\n" + "3\n".repeat(40_000))) {
            Path log = Files.writeString(directory.resolve("log.csv"), rows);
            Cli.run(update, log, "--prior=shape=1,rate=1", "--save", saved()).succeeded();
            Files.writeString(log, rows + "\n5\n");
            Cli.run(update, log, "--prior-file", saved())
                    .wasRefused("first " + rows.length() + " bytes", "--count-again");
            Cli.run(update, log, "--count-again", "--prior-file", saved()).succeeded();

            var renamed = Cli.run(
                    update, Files.writeString(directory.resolve("other.csv"), rows + "\n5\n"), "--prior-file", saved());
            if (rows.length() > 100) {
                renamed.wasRefused("has grown", "log.csv");
            } else {
                renamed.succeeded();
            }
            for (String other : List.of(rows.replace('3', '4') + "\n5\n", rows.replaceFirst("3", "35"))) {
                Cli.run(update, Files.writeString(log, other), "--prior-file", saved())
                        .succeeded();
            }
        }
    }

    @Test
    void readsBackAnyLabelThatItSaved() {
        String label = "x".repeat(50_001);
        Cli.piping("arm,successes\nA,1\n" + label + ",0\n", ARMS + " --prior reference --save", saved())
                .succeeded();
        assertThat(Cli.run("update beta-binomial --json --prior-file", saved())
                        .json()
                        .get("groups")
                        .has(label))
                .isTrue();
    }

    @Test
    void followsALinkToAFileThatDoesNotExistYet() throws IOException {
        Path link = Files.createSymbolicLink(directory.resolve("link"), Path.of("saved.json"));
        Cli.run("update beta-binomial --prior reference --save", link).succeeded();
        assertThat(link).isSymbolicLink();
        assertThat(saved()).content().contains("posterior");
        Path loop = Files.createSymbolicLink(directory.resolve("loop"), Path.of("loop"));
        Cli.run("update beta-binomial --prior reference --save", loop).wasRefused("loop");
    }

    @Test
    void neverOverwritesTheData() throws IOException {
        Path data = Files.writeString(directory.resolve("data.csv"), "count\n3\n");
        for (String output : List.of(
                "update gamma-poisson --save", "update gamma-poisson --report", "sample gamma-poisson --output")) {
            Cli.run(output, directory.resolve("./data.csv"), "--prior", "reference", "--data", data)
                    .wasRefused("would overwrite");
        }
        assertThat(data).hasContent("count\n3\n");
    }
}
