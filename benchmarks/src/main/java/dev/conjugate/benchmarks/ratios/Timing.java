package dev.conjugate.benchmarks.ratios;

import java.util.Locale;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/** A time with its standard deviation over repeats, which is 0 for a stated limit. */
record Timing(double mean, double sd) {
    static Timing of(DoubleStream repeats) {
        double[] times = repeats.toArray();
        return new Timing(
                Mean.of(times).getAsDouble(), StandardDeviation.of(times).getAsDouble());
    }

    Timing per(double units) {
        return new Timing(mean / units, sd / units);
    }

    /** The mean has three digits or more, and the error as many decimals. */
    @Override
    public String toString() {
        String format = "%,." + Math.max(0, 2 - (int) Math.floor(Math.log10(mean))) + "f";
        return String.format(Locale.ROOT, sd == 0 ? format : format + " ± " + format, mean, sd);
    }
}
