package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.conjugate.cli.file.Spool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedTextTest {
    private static final String CHECK = "check normal-gamma --prior mean=0,kappa=1,shape=3,rate=3 --json";
    private static final int DRAWS = 120;

    @TempDir
    Path directory;

    /** Plain text has no checksum: a changed digit is another number, and a table cut between rows is a shorter one. */
    @ParameterizedTest
    @ValueSource(strings = {"table", "stan", "frame", "index", "long", "coda", "coda index", "gzip"})
    @Timeout(60)
    void cutOrDamagedFilesAreRefusedOrRead(String format) throws IOException {
        byte[] whole = content(format);
        Path file = Files.write(directory.resolve("draws"), whole);
        Object[] files = format.startsWith("coda")
                ? new Object[] {
                    file,
                    Files.write(directory.resolve("other"), content(format.equals("coda") ? "coda index" : "coda"))
                }
                : new Object[] {file};
        Cli sound = Cli.run(CHECK, files);
        assertThat(Cli.parse(sound.out()).get("draws").asInt()).as(sound.err()).isEqualTo(DRAWS);
        var random = new Random(13);
        var memory = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int trial = 0; trial < 40; trial++) {
            boolean isCut = trial % 2 == 0;
            byte[] damaged = Arrays.copyOf(whole, isCut ? random.nextInt(whole.length) : whole.length);
            for (int changes = isCut ? 0 : 1 + random.nextInt(4); changes > 0; changes--) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            }
            Files.write(file, damaged);
            long before = memory.getCurrentThreadAllocatedBytes();
            Cli run = Cli.run(CHECK, files);
            assertThat(memory.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000_000);
            boolean statesItsLength =
                    format.equals("gzip") || (isCut && (format.equals("stan") || format.startsWith("coda")));
            if (run.exit() == 2) {
                run.wasRefused(directory.toString());
            } else if (statesItsLength) {
                assertThat(run).isEqualTo(sound);
            } else {
                assertThat(run.err()).isEmpty();
                assertThat(Cli.parse(run.out()).get("draws").asInt()).isBetween(1, DRAWS);
            }
        }
    }

    @Test
    void refusesBinaryFilesAndBombs() throws IOException {
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        for (byte[] content : List.of(noise, gzip(noise), new byte[5000])) {
            Cli run = Cli.run(CHECK, Files.write(directory.resolve("draws"), content));
            run.wasRefused("is a binary file");
            assertThat(run.err()).doesNotContain("encoding");
        }
        Cli.run(CHECK, Files.write(directory.resolve("draws"), gzip(new byte[65 << 20])))
                .wasRefused("200 times its size");
    }

    @Test
    void deletesItsCopies() throws IOException {
        Path copy;
        try (var spool = new Spool(new ByteArrayInputStream(content("gzip")))) {
            copy = spool.plain(Path.of("-")).path();
            assertThat(copy).hasBinaryContent(content("table"));
        }
        assertThat(copy).doesNotExist();
    }

    private static byte[] content(String format) throws IOException {
        if (format.equals("gzip")) {
            return gzip(content("table"));
        }
        String text = switch (format) {
            case "table" -> "mu,precision\n" + rows("%2$.6f,%3$.6f");
            case "stan" ->
                "# stan_version_major = 2\n# num_samples = 120\nlp__,mu,precision\n" + rows("0,%2$.6f,%3$.6f");
            case "frame" ->
                "chain,draw,\"('posterior', 'mu')\",\"('posterior', 'precision')\"\n" + rows("0,%d,%.6f,%.6f");
            case "index" -> ",mu,precision\n" + rows("\"(0, %d)\",%.6f,%.6f");
            case "long" -> "Iteration,Chain,Parameter,value\n" + rows("%d,1,mu,%.6f") + rows("%1$d,1,precision,%3$.6f");
            case "coda" -> rows("%d  %.6f") + rows("%1$d  %3$.6f");
            default -> "mu 1 120\nprecision 121 240\n";
        };
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String rows(String pattern) {
        var random = new Random(2);
        return IntStream.rangeClosed(1, DRAWS)
                .mapToObj(row ->
                        String.format(Locale.ROOT, pattern, row, random.nextGaussian(), 0.3 + 1.4 * random.nextDouble())
                                + "\n")
                .collect(Collectors.joining());
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
