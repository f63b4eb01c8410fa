package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UpdateTest {
    private static final String SEVEN_OF_TWENTY =
            "update beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20";

    static Stream<ReferenceCase> references() {
        return ReferenceCase.in("core", "hard", "groups", "more");
    }

    @ParameterizedTest
    @MethodSource("references")
    void matchesTheReferenceAnswers(ReferenceCase reference) {
        JsonNode answer = reference.run("update", reference.options(), "--json").json();
        new Conformance(reference.json().get("tolerance").asDouble())
                .check(reference.json().get("expected"), answer);
        assertThat(reference.run("update", reference.options()).succeeded().out())
                .contains("95% interval")
                .doesNotContain("NaN", "Infinity");
    }

    @Test
    void givesTailsAndBayesFactors() {
        JsonNode tests = Cli.run(SEVEN_OF_TWENTY + " --above 0.5 --below p=0.2 --null 0.5 --json")
                .json()
                .at("/parameters/p/tests");
        var posterior = BetaDistribution.of(9, 15);
        assertThat(tests.at("/0/probability").asDouble()).isCloseTo(posterior.survivalProbability(0.5), within(1e-12));
        assertThat(tests.at("/1/probability").asDouble())
                .isCloseTo(posterior.cumulativeProbability(0.2), within(1e-12));
        double evidenceRatio = LogBeta.value(9, 15) - LogBeta.value(2, 2) - 20 * Math.log(0.5);
        assertThat(tests.at("/2/logBayesFactor").asDouble()).isCloseTo(evidenceRatio, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({
        "above, 7, 3",
        "above, 7.5, 3",
        "above, -1, 11",
        "above, 1e30, 0",
        "below, 3, 3",
        "below, 2.5, 3",
        "below, 0, 0",
        "below, 1e30, 11"
    })
    void theTailsOfACountAreStrict(String side, String value, int elevenths) {
        JsonNode answer = Cli.run("update beta-binomial --prior alpha=1,beta=1 --predict trials=10 --json --" + side
                        + " successes=" + value)
                .json();
        assertThat(answer.at("/predictive/tests/0/probability").asDouble()).isCloseTo(elevenths / 11.0, within(1e-12));
    }

    @Test
    void aBareTotalOrACommentIsNoCategory() {
        String update = "update dirichlet-multinomial --prior reference --data -";
        for (String rows :
                new String[] {"category\nRed\nBlue\nRed\nTotal\n", "category\nred\nblue\n# day two\nred\nblue\n"}) {
            Cli.piping(rows, update).wasRefused("--keep-all-rows");
            Cli.piping(rows, update, "--keep-all-rows").succeeded();
        }
    }

    @Test
    void aOneWordTitleDoesNotMakeTheHeaderACategory() {
        String update = "update dirichlet-multinomial --prior reference --data -";
        String rows = "Survey\ncolour\n" + "red\nblue\n".repeat(10);
        Cli.piping(rows, update).wasRefused("may be a title", "--column category=HEADER");
        assertThat(Cli.piping(rows, update, "--json", "--column", "category=colour")
                        .json()
                        .get("posterior"))
                .hasSize(2);
    }

    @Test
    void aTypedPriorIsNotDiscounted() {
        String update = "update gamma-poisson --prior shape=10,rate=4 --discount 0.5 --observe count=3";
        assertThat(Cli.run(update, "--json").json().get("posterior"))
                .isEqualTo(Cli.parse("{\"shape\": 13, \"rate\": 5}"));
        assertThat(Cli.run(update).out()).contains("nothing to forget yet");
    }

    @Test
    void evidenceIsNullOnlyUnderAnImproperPrior() {
        JsonNode improper = Cli.run("update gamma-poisson --prior reference --observe count=3 --json")
                .json();
        assertThat(improper.get("prior").asText()).isEqualTo("reference");
        assertThat(improper.get("logEvidence").isNull()).isTrue();
        JsonNode proper = Cli.run("update beta-binomial --prior reference --observe successes=1 --json")
                .json();
        assertThat(proper.get("logEvidence").asDouble()).isCloseTo(Math.log(0.5), within(1e-14));
    }

    @Test
    void leavesOutAPredictiveWhoseKnownFieldIsNotGiven() {
        assertThat(Cli.run("update normal-normal --prior mean=0,sd=1 --json")
                        .json()
                        .has("predictive"))
                .isFalse();
    }

    @Test
    void contrastsTwoGroupsAndTurnsTheRankingRound() {
        JsonNode answer = Cli.piping(
                        "g,x\nA,0\nB,1\n",
                        "update normal-normal --prior reference --data - --set sd=1 --by g --lower-is-better --json")
                .json();
        var difference = NormalDistribution.of(1, Math.sqrt(2));
        assertThat(answer.at("/groups/A/probabilityBest").asDouble())
                .isCloseTo(difference.survivalProbability(0), within(1e-9));
        assertThat(answer.at("/difference/interval/0").asDouble())
                .isCloseTo(difference.inverseCumulativeProbability(0.025), within(1e-7));
        assertThat(answer.has("ratio")).isFalse();
    }

    @Test
    void saysWhatWasRead() {
        Cli run = Cli.piping(
                "day,Orders\nMon,1\nTue,NA\nWed,0\n",
                "update beta-binomial --prior reference --data - --column successes=orders --skip-missing");
        assertThat(run.succeeded().out())
                .contains(
                        "2 rows from standard input",
                        "successes=1, trials=2",
                        "successes=Orders",
                        "column day",
                        "1 row with a missing cell",
                        "Defaults      trials=1");
    }

    @Test
    void showsTheDigitsOfANarrowPosteriorFarFromZero() {
        assertThat(Cli.run("update normal-normal --prior mean=1000000000.00025,sd=1e-4")
                        .succeeded()
                        .out())
                .contains("1000000000.000054 to 1000000000.000446");
    }

    @Test
    void labelsCannotSteerTheTerminal() {
        String update = "update dirichlet-multinomial --prior a\033[2Jb=1,two\nlines=1";
        assertThat(Cli.run(update).succeeded().out())
                .doesNotContain("\033")
                .contains("a\\u001b[2Jb", "two\\u000alines");
        assertThat(Cli.run(update + " --json").json().get("posterior").has("a\033[2Jb"))
                .isTrue();
    }

    @Test
    void outputDoesNotDependOnTheLocale() {
        String expected = Cli.run(SEVEN_OF_TWENTY).out();
        Locale original = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(Cli.run(SEVEN_OF_TWENTY).out()).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(original);
        }
    }
}
