package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.validation.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be asked of {@code export} with only a JDK. {@link ExportedProgramsTest} runs the programs. */
class ExportTest {
    private static final String COIN = "beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20";

    @TempDir
    Path directory;

    private Cli export(String words, Object... more) {
        return Cli.run(("export " + directory + " " + words).strip(), more);
    }

    private JsonNode json(String file) throws IOException {
        return Cli.parse(text(file));
    }

    private String text(String file) throws IOException {
        return Files.readString(directory.resolve(file));
    }

    @Test
    void everyModelGetsFourFilesAndEachDatumThatStanDeclares() throws IOException {
        assertThat(export("basic --json").json().get("problems")).hasSameSizeAs(Catalogue.names());
        for (String name : Catalogue.names()) {
            assertThat(directory.resolve(name).toFile().list())
                    .containsExactlyInAnyOrder("problem.json", "model.stan", "data.json", "model.py");
            String declarations =
                    text(name + "/model.stan").split("(?m)^data \\{", 2)[1].split("(?m)^}", 2)[0];
            assertThat(json(name + "/data.json").fieldNames())
                    .toIterable()
                    .allSatisfy(datum -> assertThat(declarations).containsPattern(" " + datum + "[,;]"));
            assertThat(json(name + "/problem.json").get("points")).hasSize(4);
        }
    }

    @Test
    void aProblemOfOnesOwnHasTheTextbookAnswerAndDensity() throws IOException {
        assertThat(export(COIN).succeeded().out()).contains("my-beta-binomial", "successes=7");
        JsonNode problem = json("my-beta-binomial/problem.json");
        assertThat(problem.get("rows")).isEqualTo(Cli.parse("[{\"successes\": 7, \"trials\": 20}]"));
        assertThat(problem.at("/exact/p/mean").asDouble()).isEqualTo(9.0 / 24);
        assertThat(problem.get("points")).hasSize(4).allSatisfy(point -> {
            double p = 1 / (1 + Math.exp(-point.at("/z/0").asDouble()));
            // The prior is 6 p (1 - p), and 20 choose 7 is 77,520.
            double ofValue = Math.log(6 * 77_520 * Math.pow(p, 8) * Math.pow(1 - p, 14));
            assertThat(point.at("/values/0").asDouble()).isCloseTo(p, within(1e-14));
            assertThat(point.get("logDensityOfValues").asDouble()).isCloseTo(ofValue, within(1e-10));
            assertThat(point.get("logDensity").asDouble()).isCloseTo(ofValue + Math.log(p * (1 - p)), within(1e-10));
        });
    }

    @Test
    void labelsReachNeitherTheProgramsNorTheirData() throws IOException {
        Path table = Files.writeString(directory.resolve("a.csv"), "category\n\"\"\"\"\"\"\"\nimport é\\\"\n*/ b\n");
        export("dirichlet-multinomial --prior reference --name odd --keep-all-rows --data", table)
                .succeeded();
        export("dirichlet-multinomial").succeeded();
        assertThat(json("odd/problem.json").get("parameters"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrder("p[\"\"\"\nimport é\\]", "p[*/ b]");
        for (String program : List.of("/model.stan", "/model.py")) {
            assertThat(text("odd" + program)).isEqualTo(text("dirichlet-multinomial" + program));
        }
        assertThat(text("odd/data.json")).doesNotContain("import", "*/");
    }

    @Test
    void labelsThatAreStansOwnNumbersStandInThatOrder() throws IOException {
        String rolls = " --observe category=3,count=30 --observe category=1,count=10 --observe category=2,count=20";
        export("dirichlet-multinomial --name die --prior reference" + rolls).succeeded();
        assertThat(json("die/problem.json").get("parameters"))
                .map(JsonNode::asText)
                .containsExactly("p[1]", "p[2]", "p[3]");
        assertThat(json("die/data.json").get("count")).isEqualTo(Cli.parse("[10, 20, 30]"));
        export("dirichlet-multinomial --prior 2=1,1=1,3=1" + rolls).wasRefused("rising order");
    }

    @Test
    void itReplacesItsOwnFilesAndLeavesOthersBeside() throws IOException {
        export(COIN).succeeded();
        Path notes = Files.writeString(directory.resolve("my-beta-binomial/notes.txt"), "mine");
        export(COIN + " --observe successes=1,trials=1").succeeded();
        assertThat(json("my-beta-binomial/data.json").get("N").asInt()).isEqualTo(2);
        assertThat(notes).hasContent("mine");
    }

    @Test
    void anEditedOrForeignFileStopsTheWholeExport() throws IOException {
        for (String file : List.of("problem.json", "model.stan", "data.json", "model.py")) {
            export("banana").succeeded();
            Path edited = Files.writeString(directory.resolve("banana").resolve(file), "{}");
            export("funnel-10 banana").wasRefused(edited.toString(), "edited");
            assertThat(edited).hasContent("{}");
            assertThat(directory.resolve("funnel-10")).doesNotExist();
            Files.delete(edited);
        }
        Files.writeString(directory.resolve("cauchy"), "a file");
        export("funnel-10 cauchy").wasRefused("cauchy", "not a folder");
        assertThat(directory.resolve("funnel-10")).doesNotExist();
    }

    @Test
    void aSavedPosteriorIsAPriorUnlessItHoldsASummaryOfRows() throws IOException {
        Path saved = directory.resolve("saved.json");
        Cli.run("update " + COIN + " --save", saved).succeeded();
        export("beta-binomial --prior-file", saved).succeeded();
        assertThat(json("my-beta-binomial/data.json").get("prior_beta")).isEqualTo(Cli.parse("[15]"));
        Cli.run(
                        "update hierarchical-normal --prior mean=0,sd=5 --scale-prior half-normal,scale=1 --observe group=a,x=1,sd=1 --save",
                        saved)
                .succeeded();
        export("hierarchical-normal --prior-file", saved).wasRefused("summary of earlier rows");
    }

    @Test
    void badInputWritesNothing() {
        Cli.run("export").wasRefused("DIR");
        export("banana bananna").wasRefused("unknown problem 'bananna'");
        export("--prior alpha=1,beta=1").wasRefused("--prior", "one MODEL");
        export("beta-binomial --observe successes=1").wasRefused("needs --prior");
        export(COIN + " --observe successes=3,trials=2").wasRefused("successes=3,trials=2");
        export(COIN + " --name ../up").wasRefused("--name");
        export(COIN + " --name banana").wasRefused("listed problem");
        export("normal-gamma --prior reference --observe x=1").wasRefused("improper");
        assertThat(directory).isEmptyDirectory();
    }
}
