package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.cli.file.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in cmdstan/ were written by CmdStan 2.39. */
class StanOutputTest {
    private static final Path DRAWS = Path.of("src/test/resources/draws");
    private static final String GAMMA = "check gamma-poisson --prior shape=6,rate=7 --json";
    private static final String BINOMIAL = "check beta-binomial --prior alpha=4,beta=12 --parameter p=theta --json";

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({
        "cmdstan/sample.csv, lambda, 17, 14",
        "cmdstan/noadapt.csv, lambda, 30, 20",
        "cmdstan/fixed.csv, lambda, 30, 0",
        "cmdstan/variational.csv, lambda, 30, 1",
        "cmdstan/laplace.csv, lambda, 30, 0",
        "cmdstan/pathfinder.csv, lambda, 30, 0",
        "cmdstan/pathfinder-single.csv, lambda, 40, 0",
        "cmdstan/pathfinder-all.csv, lambda, 160, 0",
        "cmdstan/gq.csv, g, 17, 14",
        "rstan-variational.csv.gz, lambda, 1000, 1",
        "rstan-warmup-kept.csv.gz, mu, 1000, 300"
    })
    void findsTheDrawsAloneOrJoinedAndRefusesThemCutShort(String name, String column, int draws, int others)
            throws IOException {
        String command = GAMMA + " --parameter lambda=" + column;
        assertThat(counts(Cli.run(command, DRAWS.resolve(name)))).containsExactly(1, draws, others);

        Files.copy(DRAWS.resolve("cmdstan/sample.csv"), directory.resolve("sample.csv"));
        String text = text(name);
        assertThat(counts(Cli.run(command, write(text + text)))).containsExactly(2, 2 * draws, 2 * others);

        List<String> lines = text.lines().toList();
        int lastRow = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).startsWith("#"))
                .max()
                .orElseThrow();
        String cut = String.join("\n", lines.subList(0, lastRow)) + "\n";
        for (String damaged : List.of(cut, cut + text, text + cut)) {
            Cli.run(command, write(damaged)).wasRefused("truncated");
        }
    }

    @Test
    void refusesWhatHoldsNoWholeRun() throws IOException {
        Cli.run(GAMMA, DRAWS.resolve("rstan-interrupted.csv.gz")).wasRefused("truncated");
        Cli.run(GAMMA, DRAWS.resolve("cmdstan/optimize.csv")).wasRefused("optimiser");
        Cli.run(GAMMA, write(text("cmdstan/optimize.csv").replaceAll("(?m)^#.*\n", "")))
                .wasRefused("optimiser");
        Cli.run(GAMMA, write("# stan_version_major=2\n# iter=2000\n# algorithm=LBFGS\nlp__,lambda\n-7,0.7\n"))
                .wasRefused("optimiser");
        Cli.run(GAMMA, write("lp__,stepsize__,lambda,p_lambda,g_lambda\n-7,1,-0.1,1,1\n"))
                .wasRefused("diagnostic file");
    }

    /** The patterns match the lines that are dropped from the first file, and from the others. */
    @ParameterizedTest
    @CsvSource({"none, none", "#, #", "#, [#l]", "none, l", "none, [#l]", "#(?! Adapt), l|#(?! Adapt)"})
    void joinedFilesAreJudgedAsTheSeparateOnes(String first, String others) throws IOException {
        var joined = new StringBuilder();
        List<Path> files = new ArrayList<>();
        for (int chain = 1; chain <= 4; chain++) {
            files.add(DRAWS.resolve("stan-binomial-" + chain + ".csv"));
            joined.append(Files.readString(files.get(chain - 1))
                    .replaceAll("(?m)^(" + (chain == 1 ? first : others) + ").*\n", ""));
        }
        assertThat(Cli.piping(joined.toString(), BINOMIAL + " -").json())
                .isEqualTo(Cli.run(BINOMIAL, files.toArray()).json());
    }

    @Test
    void withoutCommentsTheRowsShowWhatIsNoDraw() throws IOException {
        String variational = text("cmdstan/variational.csv").replaceAll("(?m)^#.*\n", "");
        assertThat(counts(Cli.run(GAMMA, write(variational)))).containsExactly(1, 30, 1);
        String adapting = IntStream.range(0, 200)
                .mapToObj(row -> "0," + (row % 100 < 40 ? row + 2 : 1) + ",0.5\n")
                .collect(Collectors.joining());
        assertThat(counts(Cli.run(GAMMA, write("lp__,stepsize__,lambda\n" + adapting))))
                .containsExactly(2, 120, 80);
    }

    private static List<Integer> counts(Cli run) {
        assertThat(run.err()).isEmpty();
        return Stream.of("chains", "draws", "rowsPassedOver")
                .map(key -> Cli.parse(run.out()).get(key).asInt())
                .toList();
    }

    private static String text(String name) throws IOException {
        try (var spool = new Spool(InputStream.nullInputStream())) {
            return Files.readString(spool.plain(DRAWS.resolve(name)).path());
        }
    }

    private Path write(String text) throws IOException {
        return Files.writeString(directory.resolve("draws.csv"), text);
    }
}
