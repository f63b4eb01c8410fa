package dev.conjugate.benchmarks.ratios;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/** Runs and times whole processes, from the project's root. */
record Processes(String python) {
    private static final Pattern NAMED_NUMBER = Pattern.compile("\"([^\"]+)\"\\s*:\\s*([0-9][0-9.eE+-]*)");

    /** The command line in a 128 MB heap. */
    ProcessBuilder conjugate(String arguments, String... more) {
        List<String> command = Stream.of(
                        Stream.of("./conjugate"), Arrays.stream(arguments.split(" ")), Arrays.stream(more))
                .flatMap(words -> words)
                .toList();
        var builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_OPTS", "-Xmx128m");
        return builder;
    }

    ProcessBuilder peer(String script, String... arguments) {
        List<String> command = new ArrayList<>(List.of(python, "benchmarks/peers/" + script));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** Seconds of wall time, after one run that is not timed. */
    static Timing seconds(ProcessBuilder process, int repeats) {
        output(process);
        double[] seconds = new double[repeats];
        for (int i = 0; i < repeats; i++) {
            long start = System.nanoTime();
            output(process);
            seconds[i] = (double) (System.nanoTime() - start) / 1e9;
        }
        return new Timing(
                Mean.of(seconds).getAsDouble(), StandardDeviation.of(seconds).getAsDouble(), Double.NaN);
    }

    /** The first number of each name in the JSON that the process prints. */
    static Map<String, Double> numbers(ProcessBuilder process) {
        return NAMED_NUMBER
                .matcher(output(process))
                .results()
                .collect(Collectors.toMap(
                        match -> match.group(1), match -> Double.valueOf(match.group(2)), (first, later) -> first));
    }

    private static String output(ProcessBuilder builder) {
        try {
            Process process =
                    builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(
                        String.join(" ", builder.command()) + " exited with " + process.exitValue());
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
