package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All draws here are fixed or seeded. The battery wrongly fails each right set with probability 0.001. */
class DrawKindsTest {
    private static final String DRAWS = "src/test/resources/draws/";
    private static final String NORMAL = "check normal-normal --prior mean=0,sd=1";
    private static final Map<String, String> PROBLEMS = Map.of(
            "normal", NORMAL,
            "poisson", "check gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2",
            "regression",
                    "check linear-regression --prior mean=0,kappa=1,shape=3,scale=2 --response y --predictors a,b --data @regression-data.csv",
            "vector",
                    "check multivariate-normal --prior mean=0,kappa=1,df=6,scale=1 --variables a,b,c --data @mvn-data.csv");

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            poisson    | @weighted-chains.csv.gz                     | 0 | chains      | 4    | weighted draws in 4 chains
            poisson    | @weighted-chains.csv.gz --particles         | 3 | runs        | 4    | in 4 independent runs
            normal     | @antithetic-pairs.csv.gz                    | 0 | chains      | 1    | % in width
            regression | @ensemble-flat.csv.gz                       | 3 | chains      | 1    | (--walkers 32)
            regression | @ensemble-flat.csv.gz --walkers 32          | 3 | ensemble    | 32   | an ensemble of 32 walkers
            regression | @smc-resampled.csv.gz                       | 3 | chains      | 1    | (--particles)
            regression | @dynesty-logwt.csv.gz                       | 0 | nested      | 1    | from nested sampling
            regression | @numpyro-1024-chains.csv.gz                 | 0 | chains      | 1024 | in 1,024 chains
            regression | @pymc-dataframe.csv.gz                      | 0 | chains      | 4    | 4,000 draws
            regression | @arviz-dataframe.csv.gz                     | 0 | chains      | 4    | 4,000 draws
            regression | @jags-long.csv.gz --parameter precision=tau | 0 | chains      | 4    | beta[3]
            regression | @CODAchain1.txt.gz @CODAindex.txt @CODAchain2.txt.gz --parameter precision=tau | 0 | chains | 2 | 4,000 draws
            vector     | @asymmetric-covariance.csv.gz --parameter covariance=Sigma | 1 | chains | 2 | is not symmetric
            """)
    void judgesWhatSamplersWrite(String problem, String files, int exit, String kind, int chains, String text)
            throws IOException {
        String command = (PROBLEMS.get(problem) + " " + files).replace("@", DRAWS);
        Path page = directory.resolve("page.html");
        Cli run = Cli.run(command + " --json --report", page);
        assertThat(run.exit()).as(run.err() + run.out()).isEqualTo(exit);
        assertThat(Cli.parse(run.out()).get("kind").asText()).isEqualTo(kind);
        assertThat(Cli.parse(run.out()).get("chains").asInt()).isEqualTo(chains);
        assertThat(Cli.run(command).out().replaceAll("\\s+", " ")).contains(text);
        assertThat(Files.readString(page)).contains(text);
    }

    @Test
    void aWeightedFileIsOneChainUnlessItIsIndependent() throws IOException {
        Path file = write("mu,weight", 4000, (row, z) -> 1.5 * z + "," + Math.exp(-0.625 * z * z));
        JsonNode chain = Cli.run(NORMAL + " --json", file).json();
        assertThat(chain.get("kind").asText()).isEqualTo("weighted");
        assertThat(chain.get("widthResolution").asDouble()).isBetween(0.01, 0.2);
        assertThat(Cli.run(NORMAL, file).out()).contains("weighted draws in 1 chain");
        assertThat(Cli.run(NORMAL + " --independent", file).succeeded().out()).contains("weighted draws, ");
        assertThat(Cli.run(NORMAL + " --log-weight weight", file).exit()).isEqualTo(1);
    }

    @Test
    void anEnsembleIsTheSameHoweverItIsStated() throws IOException {
        JsonNode flat = Cli.run(NORMAL + " --json --walkers 8", write("mu", 8000, (row, z) -> "" + z))
                .json();
        assertThat(flat.get("kind").asText()).isEqualTo("ensemble");
        assertThat(Cli.run(NORMAL + " --json", write("walker,mu", 8000, (row, z) -> row % 8 + "," + z))
                        .json())
                .isEqualTo(flat);
        assertThat(Cli.run(NORMAL + " --json --ensemble", write("chain,mu", 8000, (row, z) -> row % 8 + "," + z))
                        .json())
                .isEqualTo(flat);
    }

    @Test
    void runsAreToldByAColumn() throws IOException {
        JsonNode runs = Cli.run(NORMAL + " --json --particles", write("run,mu", 8000, (row, z) -> row / 250 + "," + z))
                .json();
        assertThat(runs.get("chains").asInt()).isEqualTo(32);
        Path nested = write("chain,mu,logwt", 8000, (row, z) -> row / 250 + "," + z + "," + -(row / 250));
        assertThat(Cli.run(NORMAL + " --json", nested).json().get("kind").asText())
                .isEqualTo("runs");
    }

    @Test
    void takesChainsUpToTheLimit() throws IOException {
        Path page = directory.resolve("page.html");
        Path most = write("chain,mu", 2 * 65_536, (row, z) -> row / 2 + "," + z);
        assertThat(Cli.run(NORMAL + " --json --report", page, most)
                        .json()
                        .get("chains")
                        .asInt())
                .isEqualTo(65_536);
        assertThat(Files.readString(page))
                .contains("the first 8 of 65,536 chains")
                .hasSizeLessThan(1_000_000);
        Cli.run(NORMAL, write("chain,mu", 65_537, (row, z) -> row + "," + z)).wasRefused("limit of 65536 chains");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --walkers 7                              | not whole steps of 7 walkers
            --walkers 1                              | from 2 to 65536
            --ensemble                               | give --walkers N
            --nested                                 | needs the points' weights
            --particles --independent                | only one of
            --weight z                               | give --log-weight z
            --weight z --log-weight z                | not both
            --log-weight z --walkers 2               | have no weights
            --log-evidence -3                        | together
            --log-evidence 0 --log-evidence-error -1 | at least 0
            """)
    void refusesOptionsThatDoNotFit(String options, String cause) throws IOException {
        Cli.run(NORMAL + " " + options, write("mu,z", 100, (row, z) -> z + "," + z))
                .wasRefused(cause);
    }

    /** Three events in two units of time, under Gamma(3, 5), have a negative binomial probability. */
    @Test
    void testsAStatedEvidence() {
        double exact = Math.log(10 * Math.pow(5.0 / 7, 3) * Math.pow(2.0 / 7, 3));
        String command =
                PROBLEMS.get("poisson") + " " + DRAWS + "jags-poisson.csv --log-evidence-error 0.02 --log-evidence";
        assertThat(Cli.run(command, exact + 0.02).succeeded().out()).contains("Log evidence");
        Cli wrong = Cli.run(command, exact + 0.3, "--json");
        assertThat(wrong.exit()).isEqualTo(1);
        assertThat(Cli.parse(wrong.out()).get("check").asText()).isEqualTo("evidence");
        Cli.run(command.replace("shape=3,rate=5", "reference"), exact).wasRefused("improper prior");
    }

    @Test
    void takesAPrecisionMatrixAndEitherTriangle() throws IOException {
        String command = "check multivariate-normal --prior mean=0,kappa=1,df=8,scale=1 --variables a,b --json";
        var random = new Random(3);
        var text = new StringBuilder(
                "mu.1,mu.2,precision.1.1,precision.1.2,precision.2.1,precision.2.2,S.1.1,S.2.1,S.2.2,L.1.1,L.1.2,L.2.1,L.2.2\n");
        for (int row = 0; row < 3000; row++) {
            double a = 0;
            double b = 0;
            double c = 0;
            for (int k = 0; k < 8; k++) {
                double x = random.nextGaussian();
                double y = random.nextGaussian();
                a += x * x;
                b += x * y;
                c += y * y;
            }
            double det = a * c - b * b;
            double second = random.nextGaussian() * Math.sqrt(a / det);
            double first = random.nextGaussian() / Math.sqrt(a) - b / a * second;
            text.append(Stream.of(first, second, a, b, b, c, c / det, -b / det, a / det, a, b, 0.0, c)
                    .map(String::valueOf)
                    .collect(Collectors.joining(",", "", "\n")));
        }
        Path file = Files.writeString(directory.resolve("matrix.csv"), text);
        JsonNode inverted = Cli.run(command, file).json();
        JsonNode lower = Cli.run(command + " --parameter covariance=S", file).json();
        new Conformance(1e-9)
                .check(lower.at("/parameters/covariance[a,b]/mean"), inverted.at("/parameters/covariance[a,b]/mean"));
        assertThat(Cli.run(command + " --parameter covariance=precision", file).exit())
                .isEqualTo(1);
        assertThat(Cli.run(command + " --parameter precision=L", file).out()).contains("FAIL", "is not symmetric");
        Files.writeString(file, "0,0,1,2,2,1,1,0,1,1,0,0,1\n", StandardOpenOption.APPEND);
        assertThat(Cli.run(command, file).out()).contains("FAIL", "draw 3001 is not positive definite");
    }

    /** Each row is made from its number and a standard Normal. */
    private Path write(String header, int rows, BiFunction<Integer, Double, String> row) throws IOException {
        var random = new Random(1);
        return Files.writeString(
                directory.resolve("draws.csv"),
                IntStream.range(0, rows)
                        .mapToObj(i -> row.apply(i, random.nextGaussian()))
                        .collect(Collectors.joining("\n", header + "\n", "\n")));
    }
}
