package dev.conjugate.benchmarks.ratios;

import dev.conjugate.benchmarks.ScalingBenchmark;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Prints the time of each feature at growing sizes. It runs in the project's root, and its arguments choose rows by name. */
public final class Growth {
    private static final Jmh JMH = new Jmh(1, 1, 1200);
    private static final Shell SHELL = new Shell(256);
    private static final int REPEATS = 2;

    private static final String BINOMIAL = "beta-binomial --prior alpha=2,beta=2";
    private static final String SMALL = BINOMIAL + " --observe successes=7,trials=20";
    private static final String BY_GROUP = " --by group --data inputs/trials-#-#.csv";

    private final MarkdownRows table;

    private Growth(MarkdownRows table) {
        this.table = table;
    }

    public static void main(String[] filters) {
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        var table = new MarkdownRows(out, List.of(filters), "Work", "Sizes", "Time at each");
        SHELL.run("conjugate --version"); // The launcher may have to build.
        new Growth(table).measure();
        System.exit(table.exitCode());
    }

    private void measure() {
        library("Importance draws of a Normal-Gamma, fit included", "fewDraws", 1000);
        library("Importance draws of a scalar lambda", "lambdaTarget", 100_000);
        library("Poisson counts with their evidence", "countsWithEvidence", 100_000);
        library("Regression rows of five predictors", "regression", 100_000);
        library("Ranking overlapping groups", "ranking", 100);
        library("Median and intervals of a mixture, by components", "mixtureQuantiles", 10);

        command("`update --by --json`, groups", "update " + BINOMIAL + BY_GROUP + " --json", 10_000, 100_000);
        command(
                "The same under a mixture prior",
                "update " + BINOMIAL + " --prior alpha=11,beta=32 --mixture 0.2,0.8" + BY_GROUP + " --json",
                1000,
                10_000);
        for (String model : List.of("normal", "binomial", "poisson")) {
            command(
                    "`update hierarchical-" + model + " --json`, groups",
                    "update " + hierarchy(model) + " --json",
                    10,
                    1000,
                    100_000);
        }
        for (String model : List.of("normal", "binomial")) {
            row(
                    "`check hierarchical-" + model + "` of 1,000 draws, groups, s",
                    groups -> {
                        SHELL.run(sized("sample " + hierarchy(model) + " --draws 1000 --output draws.csv", groups));
                        return SHELL.seconds(
                                sized("check " + hierarchy(model) + " --independent draws.csv", groups), REPEATS);
                    },
                    100,
                    1000);
        }
        for (String format : List.of("csv", "csv.gz", "jsonl", "parquet")) {
            command(
                    "`update` from " + format + ", rows",
                    "update " + BINOMIAL + " --data inputs/trials-#-100." + format,
                    100_000,
                    1_000_000);
        }
        command("`update` from xlsx, rows", "update " + BINOMIAL + " --data inputs/trials-#-100.xlsx", 10_000, 100_000);
        command("`sample --output`, draws", "sample " + SMALL + " --draws # --output draws.csv", 100_000, 1_000_000);
        for (String format : List.of("csv", "npz", "nc")) {
            command(
                    "`check` from " + format + ", draws",
                    "check " + SMALL + " inputs/beta-#." + format,
                    100_000,
                    1_000_000);
        }
        command("`export`, rows", "export problems " + BINOMIAL + " --data inputs/trials-#-100.csv", 10_000, 100_000);
        command(
                "`bench --sampler exact` of eight schools, draws a chain",
                "bench eight-schools-noncentred --sampler exact --quiet --draws #",
                1000,
                10_000);
        command("`compare`, draws", "compare " + SMALL + " --draws #", 1_000_000, 10_000_000);
        command(
                "`compare --report`, draws",
                "compare " + SMALL + " --draws # --report report.html",
                1_000_000,
                10_000_000);
    }

    private static String hierarchy(String model) {
        String prior = switch (model) {
            case "normal" -> "mean=0,sd=5 --data inputs/measurements";
            case "binomial" -> "alpha=1,beta=1 --data inputs/trials";
            default -> "shape=1,rate=1 --data inputs/counts";
        };
        return "hierarchical-" + model + " --scale-prior half-normal,scale=1 --prior " + prior + "-#-#.csv";
    }

    private void library(String work, String method, int smaller) {
        row(
                work + ", ms",
                size -> JMH.perCall(ScalingBenchmark.class, method, "scale", Integer.toString(size / smaller))
                        .per(1000),
                smaller,
                10 * smaller);
    }

    private void command(String work, String arguments, int... sizes) {
        row(work + ", s", size -> SHELL.seconds(sized(arguments, size), REPEATS), sizes);
    }

    /** Each # in the arguments stands for the size. */
    private static String sized(String arguments, int size) {
        return "conjugate " + arguments.replace("#", Integer.toString(size));
    }

    private void row(String work, IntFunction<Timing> time, int... sizes) {
        table.add(
                work,
                () -> List.of(
                        each(sizes, size -> String.format(Locale.ROOT, "%,d", size)),
                        each(sizes, size -> time.apply(size).toString())));
    }

    private static String each(int[] sizes, IntFunction<String> text) {
        return Arrays.stream(sizes).mapToObj(text).collect(Collectors.joining(" → "));
    }
}
