package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that NumPy, ArviZ, emcee, PyMC and NumPyro wrote. The script beside them says what they hold. */
class ArrayFilesTest {
    static final Path FILES = Path.of("src/test/resources/arrays");
    static final String NORMAL = "check multivariate-normal --prior mean=0,kappa=1,df=6,scale=1 --variables a,b";
    static final String GAMMA = "check gamma-poisson --prior shape=6,rate=7";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            inference-data.nc |                             |
            data-tree.nc      |                             |
            dataset.nc        |                             |
            weighted.nc       |                             | --log-weight lw
            plain.npz         |                             |
            plain.npz         | --discard 20                | --discard 20
            compressed.npz    |                             |
            bare.npy          |                             |
            turned.npy        | --axes draw,parameter,chain |
            counted.npz       |                             | --weight count
            structured.npy    |                             |
            """)
    void aFileGivesWhatItsTableGives(String file, String options, String tableOptions) {
        JsonNode actual = result(NORMAL, options, file);
        JsonNode expected = result(NORMAL, tableOptions, "draws.csv");
        for (String key : new String[] {"draws", "effectiveDraws", "verdict", "pValue", "kind"}) {
            assertThat(actual.required(key)).as(key).isEqualTo(expected.required(key));
        }
        for (String moment : new String[] {"mean", "sd"}) {
            assertThat(actual.get("parameters").findValues(moment))
                    .hasSize(5)
                    .isEqualTo(expected.get("parameters").findValues(moment));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pymc.nc.gz", "numpyro.npz"})
    void realSamplersPass(String file) {
        JsonNode result = Cli.run(
                        "check linear-regression --prior mean=0,kappa=1,shape=3,scale=2 --response y --predictors a,b"
                                + " --json --data",
                        FILES.resolve("regression-data.csv"),
                        FILES.resolve(file))
                .json();
        assertThat(result.get("chains").asInt()).isEqualTo(4);
        assertThat(result.get("draws").asInt()).isEqualTo(4000);
    }

    @ParameterizedTest
    @CsvSource({"emcee.h5.gz, --discard 100", "emcee-chain.npy, '--discard 100 --axes steps,walkers'"})
    void anEnsembleHasTheStepsThatWereTakenLessTheWarmUp(String file, String options) {
        JsonNode result = result(GAMMA, options, file);
        assertThat(result.get("kind").asText()).isEqualTo("ensemble");
        assertThat(result.get("draws").asInt()).isEqualTo(8 * 500);
        assertThat(result.get("rowsPassedOver").asInt()).isEqualTo(8 * 100);
        assertThat(result.at("/parameters/lambda/mean").asDouble()).isCloseTo(0.8753899699896575, within(1e-12));
    }

    @Test
    void warmUpAloneDoesNotFailAnEnsemble() {
        assertThat(run(GAMMA, "--discard 0", "emcee.h5.gz").exit()).isEqualTo(1);
        JsonNode result = result(GAMMA, null, "emcee.h5.gz");
        assertThat(result.get("verdict"))
                .isEqualTo(result(GAMMA, "--discard 300", "emcee.h5.gz").get("verdict"));
        assertThat(result.get("verdict").asText()).isNotEqualTo("FAIL");
        assertThat(result.get("draws").asInt()).isEqualTo(8 * 300);
        assertThat(result.get("assumptions").toString()).contains("the first 300 steps", "--discard");
        assertThat(run("check gamma-poisson --prior shape=6,rate=30", null, "emcee.h5.gz")
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void labelsThatAreNotTheModelsGoByPositionUnlessTheyContradictIt() {
        double b =
                result(NORMAL, null, "draws.csv").at("/parameters/mu[b]/mean").asDouble();
        JsonNode foreign = result(NORMAL.replace("a,b", "x,y"), null, "data-tree.nc");
        assertThat(foreign.at("/parameters/mu[x]/mean").asDouble()).isCloseTo(b, within(1e-12));
        assertThat(foreign.get("assumptions").toString()).contains("'mu' (b, a) are not the model's");
        run(NORMAL.replace("a,b", "a,y"), null, "data-tree.nc").wasRefused("no column for mu[y]");
    }

    @Test
    void theChainsOfPyMcsSmcAreRuns() {
        JsonNode result = run(GAMMA, "--json", "pymc-smc.nc.gz").json();
        assertThat(result.get("kind").asText()).isEqualTo("runs");
        assertThat(result.get("chains").asInt()).isEqualTo(8);
    }

    @Test
    void nestedSamplingIsKnownByItsWeights() {
        JsonNode result = result(NORMAL, null, "nested.npz");
        assertThat(result.get("kind").asText()).isEqualTo("nested");
        assertThat(result.at("/parameters/mu[a]/mean").asDouble())
                .isCloseTo(firstMean(NORMAL, "--log-weight lw", "draws.csv"), within(1e-12));
    }

    @Test
    void whatWasAssumedIsSaid() {
        assertThat(Cli.run(NORMAL, FILES.resolve("bare.npy")).out())
                .contains("taken as chain,draw,parameter", "in order as mu[a], mu[b]");
        assertThat(result(NORMAL, null, "data-tree.nc").get("assumptions")).isEmpty();
    }

    @Test
    void theUserPicksColumnsVariablesAndGroups() {
        JsonNode table = result(NORMAL, null, "draws.csv");
        double a = table.at("/parameters/mu[a]/mean").asDouble();
        double b = table.at("/parameters/mu[b]/mean").asDouble();
        String normal = "check normal-normal --prior mean=0,sd=1";
        assertThat(firstMean(normal, "--parameter mu=1", "bare.npy")).isCloseTo(b, within(1e-12));
        assertThat(firstMean(normal, "--parameter mu=mu[a]", "data-tree.nc")).isCloseTo(a, within(1e-12));
        assertThat(firstMean(NORMAL, "--from prior", "data-tree.nc")).isCloseTo(a + 5, within(1e-12));
        assertThat(firstMean(normal, "--from mu --parameter mu=1", "plain.npz")).isCloseTo(b, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turned.npy      |                        | axes of the array (120, 5, 2) are ambiguous
            emcee-chain.npy |                        | --axes draw,walker,parameter
            emcee.h5.gz     |                        | has 1 column without names
            bare.npy        | --axes chain,parameter | --axes must name draw once
            bare.npy        | --axes chain,drw       | unknown axis 'drw'
            plain.npz       | --parameter mu=title | 'title' does not hold real numbers
            plain.npz       | --log-weight settings  | pickled Python objects
            plain.npz       | --from other           | no array 'other'
            plain.npz       | --discard 120          | leaves nothing of a chain of 120 draws
            plain.npz       | --discard -1           | at least 0
            plain.npz       | --discard 1 --independent | warm-up of chains and walkers
            pickled.npz     |                        | pickled Python objects, which are never loaded
            draws.pickle    |                        | a Python pickle
            classic.nc      |                        | classic NetCDF-3
            other.h5        |                        | neither ArviZ's posterior group nor a run of emcee; it holds temperature
            data-tree.nc    | --from warmup          | no group 'warmup'
            numpyro.npz     |                        | no variable for mu[a]
            """)
    void whatIsUnclearOrUnreadableIsRefused(String file, String options, String cause) {
        run(NORMAL, options, file).wasRefused(cause);
    }

    private static double firstMean(String command, String options, String file) {
        return result(command, options, file)
                .get("parameters")
                .findValue("mean")
                .asDouble();
    }

    private static JsonNode result(String command, String options, String file) {
        Cli run = run(command + " --json", options, file);
        assertThat(run.err()).isEmpty();
        return Cli.parse(run.out());
    }

    private static Cli run(String command, String options, String file) {
        return Cli.run(options == null ? command : command + " " + options, FILES.resolve(file));
    }
}
