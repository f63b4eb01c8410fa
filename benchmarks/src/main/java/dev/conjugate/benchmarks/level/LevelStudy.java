package dev.conjugate.benchmarks.level;

import dev.conjugate.validation.battery.Figures;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Prints the tables of false alarms and of power. Every run is seeded, so they are the same each time. */
public final class LevelStudy {
    static final double LOOSE = 0.01;
    static final double STRICT = 0.001;

    private static final int RUNS = 25_000;
    private static final double MOST_VALUES = 1.5e9;
    private static final int RIVAL_RUNS = 1000;
    private static final int POWER_RUNS = 400;
    private static final int MOST_DRAWS = 400_000;

    private LevelStudy() {}

    public static void main(String[] args) {
        System.out.println(
                "| Right draws | Runs | Battery, % at 1% / 0.1% | Kolmogorov-Smirnov |\n| --- | --- | --- | --- |");
        for (Scenarios.Right row : Stream.concat(Scenarios.right().stream(), Stream.of(Scenarios.hiddenSlowMixing()))
                .toList()) {
            double[] ours = pValues(
                    0, row.runs(RUNS, MOST_VALUES), seed -> row.scenario().batteryP(row.count(), seed, LOOSE));
            double[] rival = pValues(
                    0,
                    row.runs(RIVAL_RUNS, MOST_VALUES / 100),
                    seed -> row.scenario().kolmogorovSmirnovP(row.count(), seed));
            System.out.println("| " + row.scenario().name() + " | " + Figures.rough(ours.length) + " | "
                    + percentages(ours) + " | " + percentages(rival) + " |");
        }
        System.out.println(
                "\n| Fault | Battery, draws | Kolmogorov-Smirnov, draws | Ratio |\n| --- | --- | --- | --- |");
        for (Scenario fault : Scenarios.faults()) {
            double ours = drawsNeeded((count, seed) -> fault.batteryP(count, seed, STRICT));
            double rival = drawsNeeded(fault::kolmogorovSmirnovP);
            String bound = rival > MOST_DRAWS ? "over " : "";
            double shown = Math.min(rival, MOST_DRAWS);
            System.out.println("| " + fault.name() + " | " + Figures.rough(ours) + " | " + bound + Figures.rough(shown)
                    + " | " + bound + Figures.rough(shown / ours) + " |");
        }
    }

    @FunctionalInterface
    interface Trial {
        double pValue(int count, long seed);
    }

    /** The p-values of runs with seeds {@code from} to {@code to}. */
    static double[] pValues(int from, int to, LongToDoubleFunction run) {
        return LongStream.range(from, to).parallel().mapToDouble(run).toArray();
    }

    static long atMost(double level, double[] pValues) {
        return Arrays.stream(pValues).filter(p -> p <= level).count();
    }

    /** The draws at which nine runs in ten fail at the strict level, to about 5%; infinite past {@link #MOST_DRAWS}. */
    static double drawsNeeded(Trial test) {
        double low = MOST_DRAWS / 4096.0;
        while (!catchesNineInTen(test, (int) (2 * low))) {
            low *= 2;
            if (low >= MOST_DRAWS) {
                return Double.POSITIVE_INFINITY;
            }
        }
        double high = 2 * low;
        for (int step = 0; step < 4; step++) {
            double middle = Math.sqrt(low * high);
            if (catchesNineInTen(test, (int) middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Math.sqrt(low * high);
    }

    private static boolean catchesNineInTen(Trial test, int count) {
        int batch = POWER_RUNS / 8;
        long misses = 0;
        for (int from = 0; from < POWER_RUNS && misses <= POWER_RUNS / 10; from += batch) {
            misses += batch - atMost(STRICT, pValues(from, from + batch, seed -> test.pValue(count, seed)));
        }
        return misses <= POWER_RUNS / 10;
    }

    private static String percentages(double[] pValues) {
        return Figures.rough(100.0 * (double) atMost(LOOSE, pValues) / pValues.length) + " / "
                + Figures.rough(100.0 * (double) atMost(STRICT, pValues) / pValues.length);
    }
}
