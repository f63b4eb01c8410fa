package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckTest {
    private static final Path DRAWS = Path.of("src/test/resources/draws");
    private static final String NORMAL = "check normal-gamma --prior mean=1,kappa=2,shape=3,rate=12 --independent";

    @TempDir
    Path directory;

    static Stream<Arguments> verdicts() throws IOException {
        return Cli.parse(Files.readString(DRAWS.resolve("verdicts.json")))
                .valueStream()
                .map(entry -> Arguments.of(entry.get("name").asText(), entry));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("verdicts")
    void givesTheRightVerdictOnOtherProgramsDraws(String name, JsonNode entry) {
        Object[] arguments = Stream.concat(
                        entry.get("arguments").valueStream().map(JsonNode::asText),
                        entry.get("files").valueStream().map(file -> DRAWS.resolve(file.asText())))
                .toArray();
        String verdict = entry.get("verdict").asText();
        Cli run = Cli.run("check --json", arguments);
        assertThat(Cli.parse(run.out()).get("verdict").asText()).as(name).isEqualTo(verdict);
        assertThat(run.exit())
                .isEqualTo(Map.of("PASS", 0, "FAIL", 1, "INCONCLUSIVE", 3).get(verdict));
        assertThat(Cli.run("check", arguments).out()).contains("\n" + verdict + ": ");
    }

    /** The same seeded draws in each form, which the battery wrongly fails with probability 0.001. */
    @ParameterizedTest
    @CsvSource({"precision, 1, variance", "variance, -1, sd", "sd, -0.5, precision"})
    void takesASpreadInAnyForm(String form, double power, String wrongForm) throws IOException {
        Path file = normalDraws(form, power);
        Cli.run(NORMAL, file).succeeded();
        assertThat(Cli.run(NORMAL + " --parameter " + wrongForm + "=" + form, file)
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void refusesFilesThatCannotBeJudged() throws IOException {
        Path file = normalDraws("sigma", -0.5);
        Cli.run(NORMAL, file).wasRefused("precision", "sigma");
        Cli.run(NORMAL + " --parameter sd=sigma --parameter variance=sigma", file)
                .wasRefused("in one form");
        Cli.run(NORMAL + " --parameter spread=sigma", file).wasRefused("valid names are mu, precision, variance, sd");
        Cli.run(NORMAL, Files.writeString(file, "")).wasRefused("empty");
        Cli.run(NORMAL, Files.writeString(file, "mu,sd,log_weight\n1,2,NaN\n")).wasRefused("line 2");
    }

    private Path normalDraws(String header, double power) throws IOException {
        UniformRandomProvider rng = new SplitMix64(7L);
        var precisions = GammaDistribution.of(3, 1.0 / 12).createSampler(rng);
        var normals = NormalDistribution.of(0, 1).createSampler(rng);
        return Files.writeString(
                directory.resolve("draws.csv"),
                precisions
                        .samples(3000)
                        .mapToObj(precision -> (1 + normals.sample() / Math.sqrt(2 * precision)) + ","
                                + Math.pow(precision, power) + "\n")
                        .collect(Collectors.joining("", "mu," + header + "\n", "")));
    }
}
