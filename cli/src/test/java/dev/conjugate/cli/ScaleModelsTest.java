package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.validation.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The models with an unknown scale. The docs' worked example judges Stan's two runs of eight schools. */
class ScaleModelsTest {
    private static final String SCHOOLS = " hierarchical-normal --prior mean=0,sd=5 --scale-prior half-cauchy,scale=5"
            + " --data ../docs/examples/eight-schools/schools.csv";

    @TempDir
    Path directory;

    static Stream<ReferenceCase> references() {
        return ReferenceCase.in("pooled")
                .filter(each -> Catalogue.named(each.model()).hasScalePrior());
    }

    @ParameterizedTest
    @MethodSource("references")
    void matchesTheReference(ReferenceCase each) {
        new Conformance(1e-8, true)
                .check(
                        each.json().get("expected"),
                        each.run("update", each.options() + " --json").json());
    }

    @Test
    void theTextTestsAGroupThatItsTableLeavesOut() {
        // The data are symmetric about group 250.
        var rows = new StringBuilder("group,x,sd\n");
        for (int i = 0; i <= 500; i++) {
            rows.append("g" + i + "," + (i - 250) + ",5\n");
        }
        String command = "update hierarchical-normal --prior mean=0,sd=5 --scale-prior flat --data -";
        assertThat(Cli.piping(rows.toString(), command + " --above theta[g250]=0")
                        .out())
                .containsOnlyOnce("theta[g250]")
                .contains("P(theta[g250] > 0) = 0.5");
    }

    static Stream<ReferenceCase> continued() {
        return references()
                .filter(each -> each.toString()
                        .matches("eight schools, flat|flat priors|no intercept.*|pump.*|no successes.*"));
    }

    @ParameterizedTest
    @MethodSource("continued")
    void aSavedPosteriorGoesOnAsIfAllRowsCameAtOnce(ReferenceCase each) {
        Path file = directory.resolve("saved.json");
        String update = "update " + each.model() + " --json --data -";
        int half = each.rows() / 2 + 1;
        Cli.piping(each.csv(0, half), update + " --prior " + each.prior() + each.options() + " --save", file)
                .succeeded();
        JsonNode whole = Cli.piping(each.csv(half, each.rows()), update + " --prior-file", file)
                .json();
        new Conformance(1e-8, true).check(each.json().at("/expected/parameters"), whole.get("parameters"));
        Cli.run("sample " + each.model() + " --draws 100 --prior-file", file).succeeded();
        assertThat(Cli.run("compare " + each.model() + " --prior-file", file).out())
                .contains("INCONCLUSIVE", "give the first prior and all the rows");
    }

    /** Stan's own output. Each run is a false alarm with probability 0.001. */
    @ParameterizedTest
    @CsvSource({"pumps, 4, 6000, PASS", "pumps-joined, 2, 2000, PASS|INCONCLUSIVE"})
    void stansDrawsOfThePumpsAgree(String file, int chains, int draws, String verdict) {
        ReferenceCase pumps = references()
                .filter(each -> each.toString().equals("pump failures"))
                .findAny()
                .orElseThrow();
        JsonNode result = Cli.parse(
                pumps.run("check", pumps.options() + " --json", "src/test/resources/draws/" + file + ".csv.gz")
                        .out());
        assertThat(result.get("verdict").asText()).matches(verdict);
        assertThat(result.get("chains").asInt()).isEqualTo(chains);
        assertThat(result.get("draws").asInt()).isEqualTo(draws);
    }

    @Test
    void aNewGroupsPriorIsOneThatThePlainModelTakes() {
        JsonNode group = Cli.run("update" + SCHOOLS + " --json").json().get("newGroup");
        JsonNode prior = group.get("prior");
        JsonNode plain = Cli.run("update " + group.get("model").asText() + " --json --prior mean=" + prior.get("mean")
                        + ",sd=" + prior.get("sd"))
                .json();
        assertThat(plain.at("/parameters/mu/sd")).isEqualTo(group.get("sd"));
    }

    @Test
    void aFlatCoefficientBesideProperOnesHasNoEvidenceAndIsSaved() {
        Path file = directory.resolve("saved.json");
        JsonNode first = Cli.piping(
                        "x,y\n1,1002.1\n2,1003.9\n3,1006.2\n4,1007.8\n",
                        "update semiconjugate-regression --response y --predictors x --prior mean=0,sd=5,sd[intercept]=flat"
                                + " --scale-prior exponential,rate=1 --data - --json --save",
                        file)
                .json();
        assertThat(first.get("logEvidence").isNull()).isTrue();
        assertThat(first.at("/parameters/beta[intercept]/median").asDouble()).isBetween(1000.0, 1000.5);
        assertThat(Cli.run("update semiconjugate-regression --json --prior-file", file)
                        .json()
                        .get("parameters"))
                .isEqualTo(first.get("parameters"));
    }

    /** Through the origin, the reference posterior is centred on sum(xy) / sum(xx) = 59/30. */
    @Test
    void aConjugateLineWithoutAnInterceptIsSavedAsOne() {
        Path file = directory.resolve("saved.json");
        Cli.piping(
                        "x,y\n1,2\n2,5\n3,5\n",
                        "update linear-regression --response y --predictors x --no-intercept --prior reference --data - --save",
                        file)
                .succeeded();
        JsonNode all = Cli.run("update linear-regression --observe x=4,y=8 --json --prior-file", file)
                .json();
        assertThat(all.get("parameters").has("beta[intercept]")).isFalse();
        assertThat(all.at("/parameters/beta[x]/mean").asDouble()).isCloseTo(59.0 / 30, within(1e-12));
    }

    @Test
    void thePageShowsShrinkageAndTheFunnel() throws IOException {
        Path page = directory.resolve("page.html");
        Cli.run("update" + SCHOOLS + " --report", page).succeeded();
        assertThat(Files.readString(page)).contains("Raw and shrunken theta", "raw estimate", "The funnel");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hierarchical-normal --prior reference                                       | needs --scale-prior
            hierarchical-normal --prior reference --scale-prior half-cauchi,scale=1     | half-cauchy
            hierarchical-normal --prior reference --scale-prior half-t,scale=1          | lacks df
            hierarchical-normal --prior reference --scale-prior exponential,rate=0      | rate must be positive
            hierarchical-normal --prior reference --scale-prior flat --observe group=a,x=1,sd=1 | 3 groups
            hierarchical-normal --prior mean=0,sd=1 --scale-prior half-normal,scale=1 --discount 0.5 | --discount does not apply
            hierarchical-normal --prior mean=0,sd=1 --scale-prior half-normal,scale=1 --predict group=a,sd=1 | no group "a"
            hierarchical-normal --prior mean=0,sd=1 --prior mean=0,sd=9 --mixture 0.5,0.5 --scale-prior half-normal,scale=1 | only conjugate priors
            normal-normal --prior reference --scale-prior flat                          | takes no prior of a scale
            normal-normal --prior reference --no-intercept                              | no regression
            semiconjugate-regression --response y --predictors x --scale-prior flat --prior mean=0,sd[z]=1 | sd[z]
            semiconjugate-regression --response y --predictors x --scale-prior flat --prior mean=0,sd[x]=1 | lacks sd[intercept]
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.run("update " + options).wasRefused(cause);
    }
}
