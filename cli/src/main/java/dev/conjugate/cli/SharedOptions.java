package dev.conjugate.cli;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.suite.Suite;
import picocli.CommandLine.Option;

/** Small sets of options that several commands take. */
final class SharedOptions {
    private SharedOptions() {}

    static final class Level {
        @Option(
                names = "--level",
                paramLabel = "P",
                converter = Converters.Fraction.class,
                description = "The mass of the intervals. Default: 0.95.")
        double mass = 0.95;
    }

    static final class DrawCount {
        @Option(
                names = "--draws",
                paramLabel = "N",
                converter = Converters.Count.class,
                description = "Draws to return; for rejection, to accept. Default: 1e6.")
        long count = 1_000_000;
    }

    static final class Randomness {
        @Option(names = "--seed", paramLabel = "N", description = "Equal seeds give equal output. Default: 1.")
        long seed = Suite.DEFAULT_SEED;

        @Option(names = "--threads", paramLabel = "N", description = "They never change a result. Default: every core.")
        int threads = Chunks.allCores();
    }

    static final class Strictness {
        @Option(
                names = "--alpha",
                paramLabel = "P",
                converter = Converters.Fraction.class,
                description = "The chance of FAIL for draws that are right. Default: 0.001.")
        double alpha = Battery.DEFAULT.alpha();

        @Option(
                names = "--tolerance",
                paramLabel = "SD",
                converter = Converters.Positive.class,
                description = "PASS needs a resolution at least this fine. Default: 0.25.")
        double tolerance = Battery.DEFAULT.tolerance();

        Battery battery() {
            return new Battery(alpha, tolerance);
        }
    }
}
