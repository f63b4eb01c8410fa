package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.conjugate.cli.export.ProblemFolder;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.TypedScale;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs what {@code export} writes, with the python3 on the PATH and the CmdStan in $CMDSTAN. Run it with
 * {@code mvn verify -Prunners}.
 */
@Tag("runners")
class ExportedProgramsTest {
    private static final List<NamedProblem> PROBLEMS = Stream.concat(
                    ProblemList.all().stream(), Catalogue.models().stream().flatMap(ExportedProgramsTest::variants))
            .toList();

    @TempDir
    static Path exported;

    @TempDir
    Path scratch;

    @BeforeAll
    static void exportAll() {
        PROBLEMS.forEach(problem -> ProblemFolder.write(problem, exported.resolve(problem.name())));
    }

    /** Users may pose priors that no tier has: a mixture for any model, and each scale prior for any that has one. */
    private static Stream<NamedProblem> variants(Model model) {
        Regime ordinary = model.ordinary();
        if (model.hasScalePrior()) {
            Stream<Prior> proper = TypedScale.forms().stream()
                    .map(form -> form.replaceFirst("VALUE", "3").replace("VALUE", "0.7"))
                    .map(scale -> model.withScalePrior(scale).prior("mean=0.4,sd=0.2"));
            // Under its reference prior, the Poisson hierarchy's posterior is improper.
            Stream<Prior> reference = Stream.of(model.referencePrior())
                    .filter(unused -> !model.name().equals("hierarchical-poisson"));
            List<Prior> priors = Stream.concat(proper, reference).toList();
            return IntStream.range(0, priors.size())
                    .mapToObj(i -> NamedProblem.own("own " + model.name() + " " + i, priors.get(i), ordinary.rows()));
        }
        Prior vague = model.regimes().stream()
                .filter(regime -> regime.name().equals("vague prior"))
                .findFirst()
                .orElseThrow()
                .prior();
        Prior mixture = Mixtures.of(new double[] {0.001, 0.999}, List.of(ordinary.prior(), vague));
        return Stream.of(NamedProblem.own("own " + model.name() + " mixture", mixture, ordinary.rows()));
    }

    @Test
    void pythonHasOurDensityAndValuesOnEveryProblem() throws IOException, InterruptedException {
        Map<String, Double> roundingErrors = new LinkedHashMap<>();
        PROBLEMS.forEach(problem ->
                roundingErrors.put(problem.name(), problem.problem().target().roundingError()));
        new ObjectMapper().writeValue(exported.resolve("rounding.json").toFile(), roundingErrors);
        assertThat(run("python3", "src/test/resources/export/test_densities.py", exported))
                .isEqualToIgnoringNewLines(PROBLEMS.size() + " problems");
    }

    @Test
    void stancAcceptsEveryProgramWithoutAWarning() throws IOException, InterruptedException {
        Path stanc = Path.of(Objects.requireNonNull(System.getenv("CMDSTAN"), "CMDSTAN is not set"), "bin", "stanc");
        Set<String> programs = new HashSet<>();
        for (NamedProblem problem : PROBLEMS) {
            Path program = exported.resolve(problem.name()).resolve("model.stan");
            if (programs.add(Files.readString(program))) {
                assertThat(run(stanc, "--o=" + scratch.resolve("model.hpp"), program))
                        .isEmpty();
            }
        }
        assertThat(programs)
                .hasSameSizeAs(PROBLEMS.stream()
                        .map(problem -> problem.source().family())
                        .distinct()
                        .toList());
    }

    /** The two problems share a program, so one is compiled. The false-alarm rate is the bench's, 0.001. */
    @Test
    void cmdStanPassesAnOrdinaryProblemAndNotFarModes() {
        String options = "bench normal-normal far-modes-1 --json --time-limit 600 --tolerance 0.1 -- env";
        Cli run = Cli.run(options, "XDG_CACHE_HOME=" + scratch, Path.of("../examples/runners/cmdstan"));
        JsonNode problems = Cli.parse(run.out()).get("problems");
        assertThat(problems.at("/0/verdict").asText()).as(run.out()).isEqualTo("PASS");
        assertThat(problems.at("/0/effectivePerGradient").asDouble()).isBetween(0.01, 1.0);
        assertThat(problems.at("/1/verdict").asText()).as(run.out()).isIn("FAIL", "INCONCLUSIVE");
    }

    /** All that the command prints. It must succeed. */
    private String run(Object... command) throws IOException, InterruptedException {
        Path log = scratch.resolve("log");
        Process process = new ProcessBuilder(
                        Arrays.stream(command).map(Object::toString).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Files.readString(log);
    }
}
