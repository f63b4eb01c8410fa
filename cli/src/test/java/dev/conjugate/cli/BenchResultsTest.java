package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.cli.array.Hdf5File;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.validation.score.Cost;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Costs, saved runs and regressions. About a dozen benches of right draws each raise a false alarm with probability 0.001. */
class BenchResultsTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final JsonNode EXACT =
            Cli.run("bench normal-normal --sampler exact --json").json().at("/problems/0");
    private static final double MEAN = EXACT.at("/parameters/mu/exactMean").asDouble();
    private static final double SD = EXACT.at("/parameters/mu/exactSd").asDouble();

    @TempDir
    Path directory;

    /** The sums were taken from the files with awk. */
    @Test
    void stansOwnTimesAndStepsComeBeforeThoseOfRunJson() throws IOException {
        Path folder = Files.createDirectories(directory.resolve("beta-binomial"));
        for (String file : List.of("stan-binomial-1.csv", "stan-binomial-2.csv")) {
            Files.writeString(
                    folder.resolve(file),
                    Files.readString(RESOURCES.resolve("draws").resolve(file)).replace(",theta", ",p"));
        }
        Files.writeString(folder.resolve("stdout.txt"), "Iteration: 1 / 2000");
        Files.writeString(folder.resolve("run.json"), "{\"seconds\": 30, \"secs\": 1}");
        JsonNode problem =
                Cli.parse(Cli.run("bench --json --from", directory).out()).at("/problems/0");

        assertThat(problem.get("seconds").asDouble()).isCloseTo(0.008, within(1e-9));
        assertThat(problem.get("clock").asText()).isEqualTo("stan");
        assertThat(problem.get("gradients").asInt()).isEqualTo(4812);
        assertThat(problem.get("countsLackWarmUp").asBoolean()).isTrue();
        assertThat(problem.get("assumptions").toString()).contains("stdout.txt", "secs");
    }

    /** The figures were read from the file with h5py. */
    @Test
    void arvizHoldsATimeAndSteps() {
        try (var spool = new Spool(InputStream.nullInputStream())) {
            Cost cost = new Hdf5File(
                            "pymc.nc",
                            spool.plain(RESOURCES.resolve("arrays/pymc.nc.gz")).path(),
                            null)
                    .cost();

            assertThat(cost)
                    .isEqualTo(new Cost(
                            OptionalDouble.of(4.2394633293151855),
                            Cost.Clock.ARVIZ,
                            OptionalDouble.of(17_482),
                            OptionalDouble.empty(),
                            true));
        }
    }

    @Test
    void aStatedEvidenceIsTested() throws IOException {
        double exact = EXACT.at("/exact/logEvidence").asDouble();
        String note = "{\"logEvidence\": %s, \"logEvidenceError\": 0.01}";

        assertThat(bench("right", 1, 0, note.formatted(exact)).exit()).isZero();
        assertThat(bench("wrong", 1, 0, note.formatted(exact + 0.2)).out())
                .contains("FAIL: normal-normal: the sampler's log evidence is 0.2 above");
        assertThat(bench("half", 1, 0, "{\"logEvidence\": 1}").out())
                .contains("ERROR", "logEvidence and logEvidenceError must be given together");
    }

    @Test
    void aWorseVerdictOrALargeFallIsARegressionAndNoiseIsNot() throws IOException {
        bench("base", 1, 0, cost(10, 1e5));
        Path base = directory.resolve("base.json");

        Cli noise = bench("noise", 1, 0, cost(15, 1.05e5), "--against", base);
        Cli slow = bench("slow", 1, 0, cost(50, 1e5), "--against", base);
        Cli wasteful = bench("wasteful", 1, 0, cost(10, 4e5), "--against", base);
        Cli sticky = bench("sticky", 1, 0.9, cost(10, 1e5), "--against", base);

        assertThat(Stream.of(noise, slow, wasteful, sticky).map(Cli::exit)).containsExactly(0, 1, 1, 1);
        assertThat(noise.out()).contains("PASS: 1 of 1 problem passed; no regression");
        assertThat(slow.out())
                .contains(
                        "against base: the effective draws per second fell to",
                        "FAIL: 1 of 1 problem passed; 1 regression");
        assertThat(wasteful.out()).contains("per gradient fell to").doesNotContain("per second fell");
        assertThat(sticky.out()).contains("the verdict was PASS and is INCONCLUSIVE");
        assertThat(Cli.run("bench --against", directory.resolve("slow.json"), "--against", base)
                        .succeeded()
                        .out())
                .containsPattern("\nbase +1 +0 +0 +1\nslow +1 +0 +0 +0\\.[12]");
    }

    @Test
    void aKnownFailureIsForgivenOnlyOnRequest() throws IOException {
        bench("known", 1.2, 0, "{}");
        Path known = directory.resolve("known.json");

        assertThat(Cli.run("bench --against", known, "--against", known).exit()).isEqualTo(1);
        assertThat(Cli.run("bench --only-regressions --against", known, "--against", known)
                        .exit())
                .isZero();
        NormalRunner.write(directory.resolve("known/cauchy"), 0, 1, 0, 1, 1, 10);
        assertThat(Cli.run("bench --only-regressions --against", known, "--from", directory.resolve("known"))
                        .exit())
                .isEqualTo(3);
    }

    @Test
    void aSavedRunShowsWhatTheRunShowed() throws IOException {
        Cli live = bench("run", 1, 0.3, cost(2, 1e5));
        Path saved = directory.resolve("run.json");
        Cli again = Cli.run("bench --against", saved);

        assertThat(again.out()).isEqualTo(live.out());
        assertThat(again.exit()).isEqualTo(live.exit());
        Cli.run("bench banana --sampler exact --against", saved).wasRefused("none of this run's problems");
        String text = Files.readString(saved);
        Cli.run("bench --against", Files.writeString(saved, text.substring(0, 400)))
                .wasRefused("cut short");
        Cli.run("bench --against", Files.writeString(saved, text.replace("\"benchFormat\": 1", "\"benchFormat\": 2")))
                .wasRefused("format 2");
        Cli.run("bench --against", Files.writeString(saved, text.replace("\"rounds\"", "\"lost\"")))
                .wasRefused("last round");
        Cli.run("bench --against", Files.writeString(saved, "{}")).wasRefused("is not a run");
    }

    @Test
    void optionsOfCheckTellWhatFilesDoNot() throws IOException {
        bench("late", 1, 0, "{}");

        Cli run = Cli.run("bench --json --ensemble --discard 100 --from", directory.resolve("late"));
        assertThat(Cli.parse(run.out()).at("/problems/0/draws").asInt()).isEqualTo(16 * 900);
        assertThat(Cli.parse(run.out()).at("/problems/0/kind").asText()).isEqualTo("ensemble");
    }

    @Test
    void anArrayWithAsManyRowsAsChainsWereAskedForHoldsChains() throws IOException {
        String header = "{'descr': '<f8', 'fortran_order': False, 'shape': (16, 200, 1)}\n";
        ByteBuffer npy = ByteBuffer.allocate(10 + header.length() + 8 * 3200).order(ByteOrder.LITTLE_ENDIAN);
        npy.put("\223NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(StandardCharsets.ISO_8859_1));
        var random = new Random(1);
        IntStream.range(0, 3200).forEach(i -> npy.putDouble(MEAN + SD * random.nextGaussian()));
        Files.write(Files.createDirectory(directory.resolve("normal-normal")).resolve("draws.npy"), npy.array());

        assertThat(Cli.run("bench --tolerance 0.2 --json --from", directory)
                        .json()
                        .at("/problems/0/chains")
                        .asInt())
                .isEqualTo(16);
        assertThat(Cli.run("bench --chains 12 --from", directory).out()).contains("ERROR", "--axes");
    }

    @Test
    void ourSamplersSkipWhatTheyRefuse() {
        assertThat(Cli.run("bench cauchy gamma-poisson --quiet --sampler exact")
                        .succeeded()
                        .out())
                .contains("SKIPPED: cauchy: exact draws come from", "PASS: 1 of 2 problems passed; 1 SKIPPED");
    }

    @Test
    void misuseIsRefusedBeforeAnythingRuns() throws IOException {
        Path file = Files.writeString(directory.resolve("notes.txt"), "mine");

        Cli.run("bench basic").wasRefused("-- PROGRAM");
        Cli.run("bench basic --").wasRefused("-- PROGRAM");
        Cli.run("bench --sampler exact -- true").wasRefused("one of");
        Cli.run("bench bananna -- true").wasRefused("banana");
        Cli.run("bench --sampler nuts").wasRefused("importance");
        Cli.run("bench --chains 0 -- true").wasRefused("chains");
        Cli.run("bench --from", directory).wasRefused("no folder with the name of a problem");
        Cli.run("bench --keep", directory, "--", "true").wasRefused("new or empty");
        Cli.run("bench --save", directory.resolve("absent/run.json"), "--", "true")
                .wasRefused("cannot write");
        assertThat(file).hasContent("mine");
    }

    private static String cost(double seconds, double gradients) {
        return "{\"seconds\": " + seconds + ", \"gradients\": " + gradients + "}";
    }

    /** Judges 16 chains from a folder of that name, and saves the run under it. */
    private Cli bench(String name, double width, double rho, String note, Object... more) throws IOException {
        Path folder = directory.resolve(name).resolve("normal-normal");
        NormalRunner.write(folder, MEAN, width * SD, rho, name.hashCode(), 16, 1000);
        Files.writeString(folder.resolve("run.json"), note);
        Stream<Object> words =
                Stream.of("--from", directory.resolve(name), "--save", directory.resolve(name + ".json"));
        return Cli.run(
                "bench --quiet", Stream.concat(words, Arrays.stream(more)).toArray());
    }
}
