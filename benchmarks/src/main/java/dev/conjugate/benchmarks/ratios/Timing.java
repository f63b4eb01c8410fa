package dev.conjugate.benchmarks.ratios;

import java.util.Locale;

/**
 * Time per unit of work.
 *
 * @param sd over repeats; NaN if there was one
 * @param bytes allocated per unit; NaN if that was not measured
 */
record Timing(double mean, double sd, double bytes) {
    static Timing single(double time) {
        return new Timing(time, Double.NaN, Double.NaN);
    }

    Timing per(double units) {
        return new Timing(mean / units, sd / units, bytes / units);
    }

    @Override
    public String toString() {
        String format = mean < 3 ? "%.2f" : "%.1f";
        return String.format(Locale.ROOT, Double.isNaN(sd) ? format : format + " ± " + format, mean, sd);
    }
}
