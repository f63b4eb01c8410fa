package dev.conjugate.benchmarks.ratios;

import dev.conjugate.benchmarks.SamplingBenchmark;
import dev.conjugate.validation.catalogue.Catalogue;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one benchmark briefly, in a JVM of its own. */
final class Jmh {
    private Jmh() {}

    /** Nanoseconds per operation. Parameters are names and values in turn. */
    static Timing perOperation(Class<?> benchmark, String method, String... parameters) {
        RunResult run = run(benchmark, method, parameters);
        return timing(run.getPrimaryResult(), run);
    }

    /** Nanoseconds per effective or accepted draw. */
    static Timing perDraw(String method, Catalogue model, long draws) {
        RunResult run = run(SamplingBenchmark.class, method, "model", model.name(), "draws", Long.toString(draws));
        return timing(secondary(run, "effectiveDraws"), run);
    }

    private static Timing timing(Result<?> time, RunResult run) {
        double unitsPerOperation = run.getPrimaryResult().getScore() / time.getScore();
        double bytes = secondary(run, "gc.alloc.rate.norm").getScore() / unitsPerOperation;
        return new Timing(time.getScore(), time.getStatistics().getStandardDeviation(), bytes);
    }

    private static Result<?> secondary(RunResult run, String name) {
        return Objects.requireNonNull(run.getSecondaryResults().get(name), name);
    }

    private static RunResult run(Class<?> benchmark, String method, String... parameters) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(benchmark.getName() + "." + method + "$")
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(700))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(300))
                .addProfiler(GCProfiler.class)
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
