package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MixtureOptionTest {
    private static final String ROBUST =
            " beta-binomial --prior alpha=11,beta=32 --prior alpha=1,beta=1 --mixture 0.8,0.2";
    private static final String FAR =
            " normal-normal --prior mean=-20,sd=1 --prior mean=20,sd=0.2 --mixture 0.7,0.3 --observe x=1,sd=30";

    @TempDir
    Path directory;

    static Stream<ReferenceCase> references() {
        return ReferenceCase.in("mixtures");
    }

    @ParameterizedTest
    @MethodSource("references")
    void matchesTheReference(ReferenceCase each) {
        new Conformance(1e-9)
                .check(
                        each.json().get("expected"),
                        each.run("update", each.options() + " --json").json());
    }

    /** Each of the two seeded runs is a false alarm with probability 0.001. */
    @Test
    void exactDrawsPassAndChainsThatEachKeepToOneModeDoNot() {
        Path draws = directory.resolve("draws.csv");
        Cli.run("sample" + FAR + " --sampler exact --draws 20000 --seed 1 --output", draws)
                .succeeded();
        Cli.run("check" + FAR + " --independent", draws).succeeded();
        assertThat(Cli.run("check" + FAR, "src/test/resources/draws/two-modes.csv.gz")
                        .exit())
                .isIn(1, 3);
    }

    @Test
    void aSavedMixtureGoesOnAsIfAllRowsCameAtOnceEvenAfterAWeightUnderflows() throws IOException {
        String sharp = "update beta-binomial --prior alpha=1e4,beta=1e4 --prior reference --mixture 0.5,0.5 --json";
        Path file = directory.resolve("saved.json");
        JsonNode first = Cli.run(sharp + " --observe successes=10000,trials=10000 --save", file)
                .json();
        assertThat(first.get("format").asInt()).isEqualTo(3);
        assertThat(first.at("/posterior/weights/0").asDouble()).isZero();
        JsonNode second = Cli.run("update beta-binomial --json --observe successes=0,trials=10000 --prior-file", file)
                .json();
        new Conformance(1e-9)
                .check(
                        Cli.run(sharp + " --observe successes=10000,trials=20000")
                                .json()
                                .get("posterior"),
                        second.get("posterior"));
        Files.writeString(file, """
                {"format": 3, "model": "beta-binomial", "posterior": {"weights": [1], "components": [{"alpha": 1, "beta": 1}, {"alpha": 2, "beta": 1}]}}
                """);
        Cli.run("update beta-binomial --prior-file", file).wasRefused("one number for each of the 2 components");
    }

    @Test
    void groupsAreRankedSavedAndDiscounted() {
        Path file = directory.resolve("groups.json");
        String byArm = "update" + ROBUST + " --json --data - --by arm";
        Cli.piping("arm,successes,trials\na,10,40\nb,26,40\n", byArm + " --save", file)
                .succeeded();
        JsonNode faded = Cli.run("update beta-binomial --json --discount 0.5 --prior-file", file)
                .json();
        JsonNode half =
                Cli.piping("arm,successes,trials\na,5,20\nb,13,20\n", byArm).json();
        new Conformance(1e-9).check(half.at("/groups/b/posterior"), faded.at("/groups/b/posterior"));
        // By scipy's quadrature of the two mixtures.
        assertThat(faded.at("/groups/b/probabilityBest").asDouble()).isCloseTo(0.991234923143312, within(1e-9));
    }

    @Test
    void aPageShowsBothModesAndEnlargesTheNarrowOne() throws IOException {
        Path page = directory.resolve("page.html");
        assertThat(Cli.run("update" + FAR + " --report", page).out())
                .containsPattern("-21\\.\\d+ to -18\\.\\d+ and 19\\.\\d+ to 20\\.\\d+");
        assertThat(Files.readString(page))
                .contains("mu near 20", "lies off the axis: 69.1% to the left")
                .doesNotContain("% to the right");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --prior shape=1,rate=1 --mixture 0.5,0.5                         | has 2 weights for 1 prior
            --prior shape=1,rate=1 --prior shape=2,rate=1 --mixture 80,20    | must sum to 1, but their sum was 100
            --prior shape=1,rate=1 --prior shape=2,rate=1 --mixture 1.5,-0.5 | each weight must be positive
            --prior shape=1,rate=1 --prior shape=2,rate=1 --mixture 0.5,half | half
            --prior shape=1,rate=1 --prior shape=2 --mixture 0.5,0.5         | component 2 of --mixture
            --prior shape=1,rate=1 --prior reference --mixture 0.5,0.5       | component 2 is improper
            --prior-file saved.json --mixture 0.5,0.5                        | has its weights in the file
            """)
    void refusesWhatIsNoMixture(String options, String cause) {
        Cli.run("update gamma-poisson " + options).wasRefused(cause);
    }
}
