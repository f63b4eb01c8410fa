package dev.conjugate.benchmarks.ratios;

import java.util.Objects;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one benchmark briefly, in new JVMs that see only so many cores. Its parameters are names and values in turn.
 *
 * @param milliseconds of warm-up; the measurement takes half as long
 */
record Jmh(int cores, int jvms, int milliseconds) {
    private static final int ITERATIONS = 3;

    Timing perCall(Class<?> benchmark, String method, String... parameters) {
        return timing(run(benchmark, method, parameters).getPrimaryResult());
    }

    Timing perEffectiveDraw(Class<?> benchmark, String method, String... parameters) {
        return timing(Objects.requireNonNull(
                run(benchmark, method, parameters).getSecondaryResults().get("effectiveDraws")));
    }

    private static Timing timing(Result<?> time) {
        return new Timing(time.getScore(), time.getStatistics().getStandardDeviation());
    }

    private RunResult run(Class<?> benchmark, String method, String... parameters) {
        // The heap is touched in advance, because the first use of its pages can outlast the warm-up.
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(benchmark.getName() + "." + method + "$")
                .forks(jvms)
                .jvmArgs(
                        "-Xms512m",
                        "-Xmx512m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:ActiveProcessorCount=" + cores,
                        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + (cores - 1))
                .warmupIterations(ITERATIONS)
                .warmupTime(TimeValue.milliseconds(milliseconds / ITERATIONS))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds(milliseconds / ITERATIONS / 2))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int i = 0; i < parameters.length; i += 2) {
            options.param(parameters[i], parameters[i + 1]);
        }
        try {
            return new Runner(options.build()).runSingle();
        } catch (RunnerException e) {
            throw new IllegalStateException(method + " did not run", e);
        }
    }
}
