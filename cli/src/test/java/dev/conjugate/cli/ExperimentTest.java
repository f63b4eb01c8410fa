package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --control}, {@code --lift} and {@code --within}. */
class ExperimentTest {
    private static final String RATES = "update beta-binomial --prior alpha=1,beta=1 --data - --by variant";
    private static final String MEANS = "update normal-gamma --prior reference --data - --by variant";
    private static final String ARMS = "variant,successes,trials\nB,145,1000\ncontrol,120,1010\nC,111,990\n";
    private static final String REVENUE = "variant,x,n,sample_sd\nnew,4.61,5200,21.5\ncontrol,4.12,5100,19.0\n";
    private static final String HEADER = "country,variant,successes,trials\n";
    private static final String MONDAY = "DE,A,12,101\nDE,B,19,97\nFR,B,7,53\n";
    private static final String TUESDAY = "FR,A,3,59\nIT,B,5,31\nIT,A,9,43\nFR,B,11,47\n";

    @TempDir
    Path directory;

    @Test
    void threeArmsAgainstAControl() {
        JsonNode json = Cli.piping(ARMS, RATES + " --control control --lift 0.05 --json")
                .json();
        new Conformance(1e-8).check(Cli.parse("""
                {"B": {"versusControl": {"probabilityBetter": 0.958467537537234, "probabilityLift": 0.9042023437420966,
                  "difference": {"median": 0.026129135581332966, "interval": [-0.0034242154733827544, 0.055791325911200236]},
                  "ratio": {"median": 1.2191915737957422, "interval": [0.9744418012809389, 1.5286173383694999]}}},
                 "C": {"versusControl": {"probabilityBetter": 0.32047819590167165, "probabilityLift": 0.19433719082759054,
                  "difference": {"median": -0.006662889658366388, "interval": [-0.03472093496214382, 0.021402158388989536]},
                  "ratio": {"median": 0.9440949076628771, "interval": [0.7405959722896914, 1.2023516654019009]}}}}
                """), json.get("groups"));
        assertThat(json.at("/groups/control").has("versusControl")).isFalse();
    }

    @Test
    void theRelativeLiftOfAMean() {
        JsonNode json = Cli.piping(REVENUE, MEANS + " --control control --lift 0.05 --json")
                .json();
        new Conformance(1e-8).check(Cli.parse("""
                {"probabilityBetter": 0.8899081044581404, "probabilityLift": 0.7564741211304454,
                 "difference": {"median": 0.49, "interval": [-0.29336582220371193, 1.27336582220368]},
                 "ratio": {"median": 1.1189320388349515, "interval": [0.9342333983097072, 1.3400790302641785]}}
                """), json.at("/groups/new/versusControl"));
        assertThat(json.at("/ratio/of")).isEqualTo(Cli.parse("[\"new\", \"control\"]"));
    }

    /** The expected value is from SciPy. */
    @Test
    void lowerMayBeBetter() {
        JsonNode versus = Cli.piping(ARMS, RATES + " --control control --lift 0.1 --lower-is-better --json")
                .json()
                .at("/groups/B/versusControl");
        assertThat(versus.get("probabilityBetter").asDouble()).isCloseTo(1 - 0.958467537537234, within(1e-9));
        assertThat(versus.get("probabilityLift").asDouble()).isCloseTo(0.003954531061699804, within(1e-9));
    }

    /** Of two groups, the one that beats the other is the best, and the ranking finds that by another integral. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            beta-binomial --prior alpha=11,beta=32 --prior alpha=1,beta=1 --mixture 0.8,0.2
            normal-normal --prior mean=5,sd=1 --prior mean=9,sd=3 --mixture 0.5,0.5
            hierarchical-normal --prior mean=5,sd=1 --scale-prior half-normal,scale=1
            hierarchical-binomial --prior alpha=2,beta=2 --scale-prior half-normal,scale=0.3
            pareto-uniform --prior reference
            """)
    void anyModelsFirstParameterHasALift(String model) {
        String rows = "arm,group,x,sd,successes,trials\nA,u,5.5,1,3,20\nA,v,4.25,2,8,23\nB,u,7,1,9,21\nB,v,5,1,12,26\n";
        JsonNode arm = Cli.piping(rows, "update " + model + " --data - --by arm --control A --lift 1e-9 --json")
                .json()
                .at("/groups/B");
        for (String key : List.of("probabilityBetter", "probabilityLift")) {
            assertThat(arm.at("/versusControl/" + key).asDouble())
                    .isCloseTo(arm.get("probabilityBest").asDouble(), within(1e-7));
        }
        assertThat(arm.at("/versusControl/ratio/median").asDouble()).isGreaterThan(1);
    }

    @Test
    void aControlThatMayBeNegativeHasNoRatio() {
        String rows = "variant,x,n,sample_sd\nnew,1,100,3\nold,0.3,100,3\n";
        assertThat(Cli.piping(rows, MEANS + " --control old --json").json().findValues("ratio"))
                .isEmpty();
        assertThat(Cli.piping(rows, MEANS + " --control old").out()).contains("No ratio", "0.999", "0.8401");
    }

    @Test
    void logNormalSaysThatItRanksMediansAndGivesTheirRatio() {
        String rows = "arm,x\nA,0.1\nA,0.4\nB,0.3\nB,1.2\n";
        String update = "update log-normal --prior reference --data - --by arm --control A";
        assertThat(Cli.piping(rows, update).out())
                .contains("ranks medians, which can pick the arm with less revenue", "normal-gamma ranks means");
        assertThat(Cli.piping(rows, update + " --json")
                        .json()
                        .at("/ratio/median")
                        .asDouble())
                .isCloseTo(3, within(1e-9));
    }

    @Test
    void withoutAControlEveryStratumHasTheSameBaselineAndTheTextNamesIt() {
        assertThat(Cli.piping(HEADER + MONDAY + TUESDAY, RATES + " --within country")
                        .succeeded()
                        .out())
                .contains("DE: B - A", "FR: B - A", "IT: B - A", "A is the baseline");
    }

    @Test
    void aStratumIsWhatItsRowsAloneWouldGive() {
        String options = " --control A --lift 0.1 --json";
        JsonNode all = Cli.piping(HEADER + MONDAY + TUESDAY, RATES + " --within country" + options)
                .json();
        JsonNode alone = Cli.piping(HEADER + "FR,B,7,53\nFR,A,3,59\nFR,B,11,47\n", RATES + options)
                .json();
        assertThat(all.at("/strata/FR/groups")).isEqualTo(alone.get("groups"));
    }

    @Test
    void aSavedSeriesWithStrataContinues() {
        Path saved = directory.resolve("saved.json");
        String options = " --within country --control A --json";
        JsonNode first =
                Cli.piping(HEADER + MONDAY, RATES + options, "--save", saved).json();
        assertThat(first.get("format").asInt()).isEqualTo(4);
        assertThat(first.at("/strata/FR/noControl").asText()).contains("'A' has no rows");
        String next = "update beta-binomial --data - --by variant";
        JsonNode second = Cli.piping(HEADER + TUESDAY, next + options, "--prior-file", saved)
                .json();
        JsonNode atOnce = Cli.piping(HEADER + MONDAY + TUESDAY, RATES + options).json();
        for (String key : List.of("posterior", "versusControl")) {
            assertThat(second.findValues(key)).isNotEmpty().isEqualTo(atOnce.findValues(key));
        }
        assertThat(Cli.run("update beta-binomial --discount 0.5 --json --prior-file", saved)
                        .json()
                        .at("/strata/FR/groups/B/posterior/alpha")
                        .asDouble())
                .isEqualTo(4.5);
        Cli.piping(HEADER + TUESDAY, next, "--prior-file", saved).wasRefused("'country'", "--within");
        Cli.piping(HEADER + TUESDAY, next + " --within trials", "--prior-file", saved)
                .wasRefused("not of 'trials'");
        Cli.piping(HEADER + MONDAY, RATES, "--save", saved).succeeded();
        Cli.piping(HEADER + TUESDAY, next + options, "--prior-file", saved).wasRefused("without --within");
    }

    @Test
    void aControlWithTooFewDataWaitsInItsStratum() {
        Path saved = directory.resolve("saved.json");
        String options = " --within site --control A --json";
        JsonNode first = Cli.piping("site,variant,x\nu,A,1\nu,B,2\nu,B,5\n", MEANS + options, "--save", saved)
                .json();
        assertThat(first.at("/strata/u/noControl").asText()).contains("too few data");
        JsonNode second = Cli.piping(
                        "site,variant,x\nu,A,2\n",
                        "update normal-gamma --data - --by variant" + options,
                        "--prior-file",
                        saved)
                .json();
        assertThat(second.at("/strata/u/groups/B/versusControl/difference/median")
                        .asDouble())
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void refusesWhatCannotBeCompared() {
        Cli.piping(REVENUE, MEANS + " --control old").wasRefused("'old' is not among", "new, control");
        Cli.piping(HEADER + MONDAY, RATES + " --within country --control A").wasRefused("'A' has no rows within FR");
        Cli.piping(ARMS, RATES + " --lift 0.1").wasRefused("needs --control");
        Cli.piping(ARMS, RATES + " --within Variant").wasRefused("another column");
        Cli.run("update beta-binomial --prior reference --control A").wasRefused("needs --by");
        Cli.run("update beta-binomial --prior reference --within A").wasRefused("needs --by");
    }

    @Test
    void thePageLeadsWithEachArmsLift() throws IOException {
        Path page = directory.resolve("page.html");
        Cli.piping(ARMS, RATES + " --control control --report", page).succeeded();
        assertThat(Files.readString(page))
                .containsSubsequence(
                        "<h1",
                        "B against control: lift +21.9%, 95% interval -2.6% to +52.9%",
                        "C against control: lift -5.6%, 95% interval -25.9% to +20.2%",
                        "lift in p",
                        "p by group");
    }
}
