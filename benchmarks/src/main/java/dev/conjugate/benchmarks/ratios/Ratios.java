package dev.conjugate.benchmarks.ratios;

import static dev.conjugate.benchmarks.ratios.Contest.requireAgreement;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.benchmarks.DrawsBenchmark;
import dev.conjugate.benchmarks.MomentsBenchmark;
import dev.conjugate.benchmarks.SamplingBenchmark;
import dev.conjugate.benchmarks.ScaleBenchmark;
import dev.conjugate.core.Marginal;
import dev.conjugate.validation.named.ProblemList;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints our times beside those of the peers. It runs in the project's root, and its arguments choose rows by name. */
public final class Ratios {
    private static final Jmh ONE_CORE = new Jmh(1, 2, 2100);
    private static final Jmh TWO_CORES = new Jmh(2, 2, 2100);
    private static final Shell SHELL = new Shell(128);
    private static final Shell LARGER_HEAP = new Shell(256);
    private static final int REPEATS = 3;

    private static final String SCHOOLS = "eight-schools-noncentred";
    private static final String BY_GROUP =
            "conjugate update beta-binomial --prior alpha=1,beta=1 --by group --json --data ";
    private static final String MANY_ROWS = "inputs/trials-20000000-100";
    private static final String WIDE_REGRESSION =
            "linear-regression --prior reference --data inputs/regression-3000-248.csv --response y --predictors "
                    + IntStream.range(0, 248).mapToObj(i -> "x" + i).collect(Collectors.joining(","));

    private final MarkdownRows table;
    private final Map<String, Timing> stanTimes = new HashMap<>();

    private Ratios(MarkdownRows table) {
        this.table = table;
    }

    public static void main(String[] filters) {
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        var table = new MarkdownRows(out, List.of(filters), "Work", "Ours", "Peer", "Its time", "Ratio", "Target");
        SHELL.run("conjugate --version"); // The launcher may have to build.
        new Ratios(table).measure();
        System.exit(table.exitCode());
    }

    private void measure() {
        row("Importance draws of a beta-binomial, whole process, ns", 1.5, Ratios::againstC);
        row("`check`, 250 parameters, 8,000 draws, s", 2, Ratios::againstArviz);
        row("A million exact draws of eight schools, ns", 200, () -> againstStan("exactDraws", SCHOOLS, "schools"));
        row("A million exact draws of the rats, ns", 200, () -> againstStan("exactDraws", "rat-tumours", "rats"));
        row(
                "A million importance draws of eight schools, ns",
                100,
                () -> againstStan("importanceDraws", SCHOOLS, "schools"));
        row(
                "Fitting a proposal, 250 parameters, s",
                1,
                () -> Contest.againstLimit(
                        LARGER_HEAP.seconds(
                                "conjugate sample " + WIDE_REGRESSION + " --sampler importance --draws 1000", REPEATS),
                        2));
        row(
                "`update --by`, 20 million CSV rows, s",
                0.7,
                () -> new Contest(
                        manyRows(".csv"), "Polars, streaming", SHELL.seconds(polars(MANY_ROWS + ".csv"), REPEATS)));
        row(
                "The same rows from Parquet, s",
                1,
                () -> new Contest(manyRows(".parquet"), "Ours from CSV", manyRows(".csv")));
        row(
                "`update --by --json`, 100,000 groups, s",
                1,
                () -> Contest.againstLimit(groups("inputs/trials-100000-100000.csv"), 0.95));
        row(
                "Bulk update of 32,768 values, ns",
                2,
                () -> againstNumpy(
                        ONE_CORE.perCall(MomentsBenchmark.class, "bulk", "size", "32768")
                                .per(32_768),
                        "NumPy",
                        "update"));
        row(
                "Importance draws in the library, ns",
                3,
                () -> againstNumpy(perDraw(ONE_CORE, "importance"), "NumPy", "importance"));
        row("Rejection draws, ns", 3, () -> againstNumpy(perDraw(ONE_CORE, "rejection"), "NumPy", "rejection"));
        row(
                "Exact Beta draws, ns",
                2.5,
                () -> againstNumpy(ONE_CORE.perCall(DrawsBenchmark.class, "beta"), "NumPy", "exact"));
        row(
                "Judging Beta draws, ns",
                15,
                () -> againstNumpy(ONE_CORE.perCall(DrawsBenchmark.class, "judge"), "SciPy's `kstest`", "judge"));
        row("A small `update`, s", 2, Ratios::againstScipy);
        row(
                "Importance draws on two threads, ns",
                1.8,
                () -> new Contest(
                        perDraw(TWO_CORES, "importanceOnTwoThreads"), "Ours on one", perDraw(ONE_CORE, "importance")));
    }

    private void row(String work, double target, Supplier<Contest> contest) {
        table.add(work, () -> contest.get().cells(target));
    }

    private static Contest againstC() {
        SHELL.run(
                "gcc -O3 -march=native -mprefer-vector-width=512 -ffast-math \"$PEERS/importance.c\" -lmvec -lm -o importance");
        List<JsonNode> runs =
                Stream.generate(() -> SHELL.json("./importance")).limit(5).toList();
        String command = "conjugate sample beta-binomial --prior alpha=2.5,beta=1 --observe successes=10,trials=30"
                + " --sampler importance --draws 1e9 --threads 1 --json";
        JsonNode ours = SHELL.json(command);
        for (String moment : List.of("mean", "sd")) {
            // Eight standard errors of the peer's mean.
            requireAgreement(moment, number(ours, "/parameters/p/" + moment), number(runs.get(0), "/" + moment), 5e-5);
        }
        return new Contest(
                SHELL.seconds(command, REPEATS).per(number(ours, "/effectiveDraws") / 1e9),
                "Vectorised C",
                Timing.of(runs.stream().mapToDouble(run -> number(run, "/nanoseconds"))));
    }

    private static Contest againstArviz() {
        String draws = " inputs/coefficients-3000-248-8000.csv";
        String command = "conjugate check " + WIDE_REGRESSION + " --json" + draws;
        String peer = python("arviz_summary.py" + draws);
        var contest = new Contest(LARGER_HEAP.seconds(command, 5), "pandas and ArviZ", SHELL.seconds(peer, 5));
        requireSameNumbers(LARGER_HEAP.json(command), "/parameters/%s/mean", SHELL.json(peer));
        return contest;
    }

    private Contest againstStan(String method, String problem, String program) {
        return new Contest(
                ONE_CORE.perEffectiveDraw(ScaleBenchmark.class, method, "problem", problem),
                "CmdStan",
                stanTimes.computeIfAbsent(problem, name -> stan(name, program)));
    }

    private static Timing stan(String problem, String program) {
        SHELL.run("conjugate export problems " + problem);
        JsonNode stan = SHELL.json(python("cmdstan.py " + program + " problems/" + problem + "/data.json"));
        List<Marginal> exact = ProblemList.named(problem).marginals();
        for (int i = 0; i < exact.size(); i++) {
            Marginal parameter = exact.get(i);
            double error = parameter.sd() / Math.sqrt(number(stan, "/effectiveDraws"));
            requireAgreement(parameter.name(), parameter.mean(), number(stan, "/means/" + i), 6 * error);
        }
        return repeats(stan.required("nanoseconds"));
    }

    private static Timing manyRows(String format) {
        return groups(MANY_ROWS + format);
    }

    private static Timing groups(String file) {
        // Timed first, since this JVM goes on compiling and collecting for a while after it has parsed a large result.
        Timing ours = SHELL.seconds(BY_GROUP + file, 5);
        requireSameNumbers(SHELL.json(BY_GROUP + file), "/groups/%s/parameters/p/mean", SHELL.json(polars(file)));
        return ours;
    }

    private static Contest againstScipy() {
        String command = "conjugate update beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20 --json";
        String peer = python("scipy_update.py");
        requireSameNumbers(SHELL.json(command), "/parameters/p/%s", SHELL.json(peer));
        return new Contest(SHELL.seconds(command, 10), "SciPy", SHELL.seconds(peer, 5));
    }

    private static Contest againstNumpy(Timing ours, String peer, String work) {
        return new Contest(ours, peer, repeats(SHELL.json(python("numpy_baseline.py " + work))));
    }

    private static Timing perDraw(Jmh jmh, String method) {
        return jmh.perEffectiveDraw(SamplingBenchmark.class, method, "model", "BETA_BINOMIAL", "draws", "20000000");
    }

    /** Each number that the peer names must be in our result, where the pointer with that name leads. */
    private static void requireSameNumbers(JsonNode ours, String pointer, JsonNode peer) {
        peer.properties()
                .forEach(named -> requireAgreement(
                        named.getKey(),
                        number(ours, pointer.replace("%s", named.getKey())),
                        named.getValue().doubleValue(),
                        1e-9));
    }

    private static String polars(String file) {
        return python("polars_groups.py " + file);
    }

    private static String python(String scriptAndArguments) {
        return "python3 \"$PEERS\"/" + scriptAndArguments;
    }

    private static double number(JsonNode json, String pointer) {
        return json.requiredAt(pointer).doubleValue();
    }

    private static Timing repeats(JsonNode times) {
        return Timing.of(times.valueStream().mapToDouble(JsonNode::doubleValue));
    }
}
