package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscountTest {
    @TempDir
    Path directory;

    private Path saved() {
        return directory.resolve("saved.json");
    }

    private Cli next(String rows, String update) {
        return Cli.piping(
                rows.replace(';', '\n'), update + " --data - --json --prior-file", saved(), "--save", saved());
    }

    @Test
    void earlierRowsFadeAndTheOriginalPriorStays() {
        Cli.run("update beta-binomial --prior alpha=1,beta=1 --observe successes=0,trials=10 --save", saved())
                .succeeded();
        next("successes,trials;0,10", "update beta-binomial --discount 0.5").succeeded();
        JsonNode third = next("successes,trials;0,10", "update beta-binomial --discount 0.5")
                .json();
        assertThat(third.get("posterior")).isEqualTo(Cli.parse("{\"alpha\": 1, \"beta\": 18.5}"));
    }

    @Test
    void saysThatForgettingMadeAPosteriorImproper() {
        Cli.piping("x\n1\n2\n4\n", "update normal-gamma --prior reference --data - --save", saved())
                .succeeded();
        Cli.run("update normal-gamma --discount 0.1 --prior-file", saved()).wasRefused("--discount leaves too little");
    }

    @Test
    void anIdleGroupReturnsToTheOriginalPrior() {
        Cli.piping("g,count\nA,5\nB,9\n", "update gamma-poisson --prior shape=2,rate=3 --by g --data - --save", saved())
                .succeeded();
        JsonNode later = next("g,count;A,4", "update gamma-poisson --by g --discount 1e-300")
                .json();
        assertThat(later.at("/groups/B/posterior")).isEqualTo(Cli.parse("{\"shape\": 2, \"rate\": 3}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gamma-poisson                                 | g,count   | B,9;B,2             | A,4;A,5
            gamma-exponential                             | g,time    | B,9;B,2             | A,4;A,5
            beta-negative-binomial                        | g,failures | B,9;B,2            | A,4;A,5
            normal-normal --set sd=1                      | g,x       | B,9;B,2             | A,4;A,5
            normal-gamma                                  | g,x       | B,9;B,2             | A,4;A,5
            inverse-gamma-normal --set mean=0             | g,x       | B,9;B,2             | A,4;A,5
            pareto-uniform                                | g,x       | B,9;B,2             | A,4;A,5
            linear-regression --response y --predictors a | g,a,y     | B,1,1;B,2,3;B,3,4   | A,1,2;A,2,3;A,3,7
            multivariate-normal --variables a,b           | g,a,b     | B,1,1;B,2,3;B,3,4   | A,1,2;A,2,3;A,3,7
            """)
    void anIdleGroupNeverBlocksASeriesUnderAnImproperPrior(String model, String header, String idle, String busy) {
        String update = "update " + model + " --by g";
        String both = header + ";" + busy + ";" + idle;
        Cli.piping(both.replace(';', '\n'), update + " --data - --prior reference --save", saved())
                .succeeded();
        for (String keep : "0.5 0.1 0.1 0.1 1e-3 1e-10 1e-100 1e-100 1e-90 1e-10 1e-300 1e-300 1e-300".split(" ", -1)) {
            assertThat(next(header + ";" + busy, update + " --discount " + keep)
                            .json()
                            .get("groups")
                            .has("A"))
                    .isTrue();
        }
        assertThat(next(both, update).json().get("groups").has("B")).isTrue();
    }

    @Test
    void aFileOfFormatOneForgetsTowardTheReferencePriorAndSaysSo() throws IOException {
        Files.writeString(saved(), """
                {"format": 1, "model": "beta-binomial", "prior": {"alpha": 3, "beta": 3}, "posterior": {"alpha": 8.5, "beta": 4.5}}
                """);
        assertThat(Cli.run("update beta-binomial --discount 0.5 --prior-file", saved())
                        .out())
                .contains("toward the reference prior");
        next("successes", "update beta-binomial").succeeded();
        JsonNode faded =
                next("successes", "update beta-binomial --discount 0.5").json();
        assertThat(faded.get("posterior")).isEqualTo(Cli.parse("{\"alpha\": 4.5, \"beta\": 2.5}"));
        assertThat(faded.at("/discount/note").asText()).contains("toward the reference prior");
    }
}
