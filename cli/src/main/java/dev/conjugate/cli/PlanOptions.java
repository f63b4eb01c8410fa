package dev.conjugate.cli;

import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.bench.BenchPlan;
import picocli.CommandLine.Option;

/** How the bench is run. */
final class PlanOptions {
    @Option(names = "--chains", paramLabel = "N", description = "The chains that a program is asked for. Default: 16.")
    int chains = BenchPlan.DEFAULT.chains();

    @Option(
            names = "--draws",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Of each chain in the first round; later rounds ask for more. Default: 1000.")
    long draws = BenchPlan.DEFAULT.firstDraws();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Converters.Positive.class,
            description = "For all rounds of one problem. Default: 120.")
    double timeLimit = BenchPlan.DEFAULT.timeLimit();

    @Option(
            names = "--tolerance",
            paramLabel = "SD",
            converter = Converters.Positive.class,
            description = "PASS needs a resolution at least this fine. Default: 0.05.")
    double tolerance = BenchPlan.DEFAULT.battery().tolerance();

    @Option(
            names = "--alpha",
            paramLabel = "P",
            converter = Converters.Fraction.class,
            description = "The chance that a right sampler fails any problem. Default: 0.001.")
    double alpha = BenchPlan.DEFAULT.battery().alpha();

    @Option(names = "--seed", paramLabel = "N", description = "The seeds of all rounds follow from it. Default: 1.")
    long seed = BenchPlan.DEFAULT.seed();

    BenchPlan plan() {
        return new BenchPlan(chains, draws, timeLimit, new Battery(alpha, tolerance), seed);
    }
}
