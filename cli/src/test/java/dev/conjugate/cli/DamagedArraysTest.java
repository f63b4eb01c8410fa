package dev.conjugate.cli;

import static dev.conjugate.cli.ArrayFilesTest.FILES;
import static dev.conjugate.cli.ArrayFilesTest.GAMMA;
import static dev.conjugate.cli.ArrayFilesTest.NORMAL;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cut and damaged files of each binary format. {@code -Ddamage.rounds=N} tries more. */
@Timeout(value = 900, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedArraysTest {
    private static final int ROUNDS = Integer.getInteger("damage.rounds", 40);
    private static final long MOST_BYTES_ALLOCATED = 256 << 20;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inference-data.nc",
                "data-tree.nc",
                "dataset.nc",
                "weighted.nc",
                "emcee.h5.gz",
                "plain.npz",
                "compressed.npz",
                "bare.npy",
                "structured.npy"
            })
    void aCutIsRefusedAndDamageIsRefusedOrUnseen(String file) throws IOException {
        byte[] whole = bytes(file);
        String command = file.startsWith("emcee") ? GAMMA : NORMAL;
        var random = new SplittableRandom(1);
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            if (round % 4 == 0) {
                check(command, Arrays.copyOf(whole, random.nextInt(8, whole.length)))
                        .wasRefused("truncated");
            }
            Cli run = check(command, damaged(whole, random));
            if (run.exit() == 2) {
                run.wasRefused("");
                assertThat(run.err()).as("round " + round).doesNotContain("more memory");
                refused++;
            } else {
                assertThat(run.exit()).as("round " + round + ": " + run.err()).isIn(0, 1, 3);
                assertThat(run.err()).isEmpty();
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"(2000000000, 2000000000, 5)", "(99999999999999999999, 5)", "(1, 120, 5)"})
    void aShapeThatTheFileDoesNotHoldIsRefused(String shape) throws IOException {
        String text = new String(bytes("bare.npy"), StandardCharsets.ISO_8859_1);
        String claim = shape + "}";
        int at = text.indexOf("(2, 120, 5)");
        String changed = text.substring(0, at) + claim + text.substring(at + claim.length());
        check(NORMAL, changed.getBytes(StandardCharsets.ISO_8859_1)).wasRefused("damaged", shape);
    }

    @Test
    void aChangedNumberBreaksTheChecksumOfAZip() throws IOException {
        byte[] bytes = bytes("plain.npz");
        bytes[1000] ^= 1;
        check(NORMAL, bytes).wasRefused("the checksum of 'mu' is wrong");
    }

    /** Overwrites a few runs of bytes. Headers and indices are mostly near the ends, so those get more. */
    private static byte[] damaged(byte[] whole, SplittableRandom random) {
        byte[] bytes = whole.clone();
        for (int runs = 1 + random.nextInt(3); runs > 0; runs--) {
            int distance = random.nextInt(Math.min(bytes.length, 1 << random.nextInt(7, 23)));
            int start = random.nextInt(4) == 0 ? bytes.length - 1 - distance : distance;
            int fill = random.nextInt(4);
            int end = Math.min(bytes.length, start + (1 << random.nextInt(5)));
            for (int i = start; i < end; i++) {
                bytes[i] = (byte) (fill == 0 ? 0 : fill == 1 ? -1 : random.nextInt());
            }
        }
        return bytes;
    }

    private Cli check(String command, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("draws"), bytes);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        Cli run = Cli.run(command, file);
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_BYTES_ALLOCATED);
        return run;
    }

    private static byte[] bytes(String file) throws IOException {
        try (InputStream packed = Files.newInputStream(FILES.resolve(file));
                InputStream in = file.endsWith(".gz") ? new GZIPInputStream(packed) : packed) {
            return in.readAllBytes();
        }
    }
}
