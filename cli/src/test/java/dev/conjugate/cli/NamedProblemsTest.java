package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.cli.result.ProblemsResult;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.named.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code problems} and {@code check --problem}. Each check of right draws raises a false alarm with probability 1e-4. */
class NamedProblemsTest {
    private static final int DRAWS = 2000;

    @TempDir
    Path folder;

    @Test
    void basicAndHardAreListedByDefault() {
        JsonNode problems = Cli.run("problems --json").json().get("problems");

        assertThat(problems.findValuesAsText("tier")).containsOnly("basic", "hard");
        assertThat(problems.findValuesAsText("name")).containsAll(Catalogue.names());
        assertThat(Cli.run("problems funnel-100 --json")
                        .json()
                        .at("/problems/0")
                        .toString())
                .contains("\"dimension\":100", "\"credit\":\"Neal 2003\"", "\"description\":\"a funnel");
        assertThat(Cli.run("problems banana").succeeded().out())
                .containsPattern("banana +hard +2 +a thin")
                .contains("banana: from Haario");
    }

    @Test
    void theManualListsEveryHardProblem() throws IOException {
        String manual = Files.readString(Path.of("../docs/bench.md"));
        for (ProblemsResult.ProblemOutline each :
                ProblemsResult.of(ProblemList.of(Tier.HARD)).problems()) {
            assertThat(manual)
                    .containsIgnoringCase("| `%s` | `%s` | %d | %s | %s"
                            .formatted(
                                    each.name(),
                                    each.model(),
                                    each.dimension(),
                                    each.description(),
                                    each.credit().orElse("")));
        }
    }

    @Test
    void aShapeIsJudgedUnderStansNames() throws IOException {
        String header =
                "lp__,v," + IntStream.range(1, 10).mapToObj(j -> "x." + j).collect(Collectors.joining(","));
        Path page = folder.resolve("page.html");

        JsonNode right = Cli.run(
                        "check --problem funnel-10 --alpha 1e-4 --json --report", page, write(header, funnel(3)))
                .json();
        Cli narrow = Cli.run("check", write(header, funnel(2.5)), "--problem=funnel-10");

        assertThat(right.get("problem").asText()).isEqualTo("funnel-10");
        assertThat(right.at("/exact/logEvidence").asDouble(1)).isZero();
        assertThat(right.at("/parameters/x[9]/column").asText()).isEqualTo("x.9");
        assertThat(Files.readString(page)).contains("check · funnel-10", "Neal 2003", "Parameter v");
        assertThat(narrow.exit()).isEqualTo(1);
        assertThat(narrow.out()).contains("Problem       funnel-10: ").containsPattern("FAIL: v .* too narrow");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uncentred-years       | beta.1,beta.2,variance
            uncentred-years       | beta[intercept],beta[year],variance
            multivariate-normal   | mu.1,mu.2,covariance.1.1,covariance.1.2,covariance.2.2
            dirichlet-multinomial | p.1,p.2,p.3
            """)
    void columnsAreFoundWithoutOptions(String name, String header) throws IOException {
        Cli.run("check --alpha 1e-4 --problem", name, write(header, exact(name)))
                .succeeded();
    }

    @Test
    void theExtraColumnsOfANonCentredRunAreIgnored() throws IOException {
        double[][] parameters = exact("eight-schools-noncentred");
        double[][] columns = new double[18][DRAWS];
        System.arraycopy(parameters, 0, columns, 0, 2);
        System.arraycopy(parameters, 2, columns, 10, 8);
        String groups = IntStream.rangeClosed(1, 8).mapToObj(j -> ",theta." + j).collect(Collectors.joining());
        Path file = write("mu,tau" + groups.replace("theta", "theta_raw") + groups, columns);

        JsonNode result = Cli.run("check --alpha 1e-4 --json --problem eight-schools-noncentred", file)
                .json();

        assertThat(result.at("/parameters/theta[1]/column").asText()).isEqualTo("theta.1");
    }

    @Test
    void theOptionsOfCheckApply() throws IOException {
        double[][] columns = exact("prior-in-conflict");
        Arrays.setAll(columns[1], i -> Math.sqrt(columns[1][i]));
        Path file = write("location,sigma", columns);
        String check =
                "check --problem prior-in-conflict --alpha 1e-4 --independent --delimiter comma --parameter mu=location --parameter sd=sigma";

        Cli.run(check, file).succeeded();
        assertThat(Cli.run(check + " --log-evidence -150 --log-evidence-error 0.01", file)
                        .out())
                .containsPattern("FAIL: .*evidence");
    }

    @Test
    void misuseIsRefusedByName() {
        Cli.run("problems funel-10").wasRefused("unknown problem 'funel-10'", "nearest names are funnel-10,");
        Cli.run("check --problem hard draws.csv").wasRefused("hard is a tier");
        Cli.run("check --problem banana").wasRefused("FILE");
        Cli.run("check --problem banana --prior reference draws.csv").wasRefused("leave out --prior");
        Cli.run("check gamma-poisson --problem banana draws.csv").wasRefused("leave out gamma-poisson");
    }

    private static double[][] exact(String name) {
        NamedProblem problem = ProblemList.named(name);
        double[][] columns = new double[problem.marginals().size()][DRAWS];
        ((ModelSource) problem.source()).pose().posterior().fill(Chunks.stream(1, 0), columns, DRAWS);
        return columns;
    }

    /** With a first column that is no parameter. */
    private static double[][] funnel(double sd) {
        var random = new Random(1);
        double[][] columns = new double[11][DRAWS];
        Arrays.setAll(columns[1], i -> sd * random.nextGaussian());
        for (int j = 2; j < columns.length; j++) {
            Arrays.setAll(columns[j], i -> Math.exp(columns[1][i] / 2) * random.nextGaussian());
        }
        return columns;
    }

    private Path write(String header, double[][] columns) throws IOException {
        Stream<String> rows = IntStream.range(0, DRAWS)
                .mapToObj(i -> Arrays.stream(columns)
                        .map(column -> Double.toString(column[i]))
                        .collect(Collectors.joining(",")));
        return Files.write(
                Files.createTempFile(folder, "draws", ".csv"),
                Stream.concat(Stream.of(header), rows).toList());
    }
}
