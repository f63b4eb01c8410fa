package dev.conjugate.spark;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Times {@code conjugate_summary} beside Spark's own {@code sum} and {@code var_samp}, for {@code spark-submit}. Its
 * arguments are the number of rows, and a folder for their Parquet files, which a later run uses again.
 */
public final class SparkBenchmark {
    private static final int TIMED_RUNS = 5;

    private record Case(String source, String model, String column, String field, String keys) {}

    private static final List<Case> CASES = List.of(
            new Case("parquet", "normal-gamma", "x", "x", ""),
            new Case("parquet", "normal-gamma", "x", "x", "arm"),
            new Case("parquet", "normal-gamma", "x", "x", "shop"),
            new Case("parquet", "beta-binomial", "bought", "successes", "shop"),
            new Case("parquet", "gamma-poisson", "clicks", "count", "shop"),
            new Case("generated", "normal-gamma", "x", "x", "shop"),
            new Case("parquet", "normal-gamma", "x", "x", "pmod(item, 10000)"),
            new Case("parquet", "normal-gamma", "x", "x", "item"),
            new Case("parquet", "normal-gamma", "x", "x", "pmod(hash(x), 1000000)"));

    /** In seconds. The CPU time is the driver's, which is all of it in local mode. */
    private record Time(double wall, double cpu) {}

    private SparkBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            throw new InputException("give the number of rows and a folder for them");
        }
        long rows = Values.count("the number of rows", arguments[0]);
        try (SparkSession spark =
                SparkSession.builder().appName("conjugate benchmark").getOrCreate()) {
            spark.sparkContext().setLogLevel("ERROR");
            Posteriors.register(spark);
            Dataset<Row> generated = spark.range(rows)
                    .selectExpr(
                            "concat('arm-', pmod(hash(id), 10)) AS arm",
                            "pmod(hash(id), 1000) AS shop",
                            "pmod(hash(id), 100000) AS item",
                            "100 + rand(1) AS x",
                            "int(rand(2) < 0.1) AS bought",
                            "int(rand(3) * 8) AS clicks");
            String folder = arguments[1] + "/" + rows;
            generated.write().mode("ignore").parquet(folder);
            generated.createOrReplaceTempView("generated");
            spark.read().parquet(folder).createOrReplaceTempView("parquet");

            System.out.printf("Spark %s, %d rows, median seconds of %d runs%n", spark.version(), rows, TIMED_RUNS);
            System.out.printf(
                    "%-10s %-14s %7s %13s %9s %6s %9s%n",
                    "source", "model", "groups", "sum,var_samp", "conjugate", "ratio", "CPU ratio");
            CASES.forEach(each -> measure(spark, each));
        }
    }

    private static void measure(SparkSession spark, Case of) {
        String query = of.keys.isEmpty()
                ? "SELECT %s FROM " + of.source
                : "SELECT " + of.keys + ", %s FROM " + of.source + " GROUP BY 1";
        String peer = query.formatted("sum(%s), var_samp(%<s)".formatted(of.column));
        String own =
                query.formatted("conjugate_summary('%s', struct(%s AS %s))".formatted(of.model, of.column, of.field));
        List<Time> peers = new ArrayList<>();
        List<Time> owns = new ArrayList<>();
        // The two take turns, after one run each for the JIT.
        for (int run = 0; run <= TIMED_RUNS; run++) {
            peers.add(time(spark.sql(peer)));
            owns.add(time(spark.sql(own)));
        }
        System.out.printf(
                Locale.ROOT,
                "%-10s %-14s %7d %13.2f %9.2f %6.2f %9.2f%n",
                of.source,
                of.model,
                spark.sql(peer).count(),
                median(peers, Time::wall),
                median(owns, Time::wall),
                median(owns, Time::wall) / median(peers, Time::wall),
                median(owns, Time::cpu) / median(peers, Time::cpu));
    }

    private static Time time(Dataset<Row> query) {
        var system = (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long wall = System.nanoTime();
        long cpu = system.getProcessCpuTime();
        query.write().format("noop").mode("append").save();
        return new Time((System.nanoTime() - wall) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9);
    }

    private static double median(List<Time> runs, ToDoubleFunction<Time> clock) {
        return runs.stream().skip(1).mapToDouble(clock).sorted().toArray()[TIMED_RUNS / 2];
    }
}
