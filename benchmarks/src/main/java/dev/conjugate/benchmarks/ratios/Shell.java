package dev.conjugate.benchmarks.ratios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Runs and times command lines in a scratch folder. In them {@code conjugate} is the launcher, {@code $PEERS} is the folder
 * of peers, and a file {@code inputs/NAME} is made beforehand by inputs.py.
 */
record Shell(int heapMegabytes) {
    private static final Path ROOT = Path.of("").toAbsolutePath();
    private static final Path SCRATCH = ROOT.resolve("benchmarks/target/scratch");
    private static final Pattern INPUT = Pattern.compile("inputs/[\\w.-]+");
    private static final int LIMIT_SECONDS = 120;

    /** The wall time of the whole process. */
    Timing seconds(String command, int repeats) {
        makeInputs(command);
        return Timing.of(DoubleStream.generate(() -> execute(command)).limit(repeats));
    }

    void run(String command) {
        makeInputs(command);
        execute(command);
    }

    /** What the command prints. */
    JsonNode json(String command) {
        run(command);
        try {
            return new ObjectMapper().readTree(output());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void makeInputs(String command) {
        String missing = INPUT.matcher(command)
                .results()
                .map(MatchResult::group)
                .filter(name -> !Files.exists(SCRATCH.resolve(name)))
                .collect(Collectors.joining(" "));
        if (!missing.isEmpty()) {
            execute("python3 \"$PEERS/inputs.py\" " + missing);
        }
    }

    private double execute(String command) {
        var builder = new ProcessBuilder("sh", "-c", command)
                .directory(SCRATCH.toFile())
                .redirectOutput(output())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("PATH", ROOT + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("PEERS", ROOT.resolve("benchmarks/peers").toString());
        builder.environment().put("JAVA_OPTS", "-Xmx" + heapMegabytes + "m");
        builder.environment().put("OPENBLAS_NUM_THREADS", "1");
        try {
            Files.createDirectories(SCRATCH);
            // Otherwise the command would pay for truncating a large output of the one before.
            Files.deleteIfExists(output().toPath());
            long start = System.nanoTime();
            Process process = builder.start();
            if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                throw new IllegalStateException("over " + LIMIT_SECONDS + " s for " + command);
            }
            if (process.exitValue() != 0) {
                throw new IllegalStateException("exit code " + process.exitValue() + " from " + command);
            }
            return (double) (System.nanoTime() - start) / 1e9;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static File output() {
        return SCRATCH.resolve("output").toFile();
    }
}
