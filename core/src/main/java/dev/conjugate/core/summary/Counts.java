package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.value.InvalidValueException;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;

/** Poisson rows: a count of events over an exposure, such as a time or a population. */
public final class Counts extends RateSummary<Counts> {
    private static final long serialVersionUID = 1L;

    private Counts(double events, double exposure, double peak) {
        super(events, exposure, peak);
    }

    @JsonCreator
    public static Counts restore(Map<String, ?> state) {
        return restore(state, Counts::new);
    }

    /** One row. */
    public static Counts of(long count, double exposure) {
        return of(new long[] {count}, new double[] {exposure});
    }

    /** One row of exposure 1 per count. */
    public static Counts of(long[] counts) {
        var all = new Accumulator();
        for (long count : counts) {
            all.add(count, 1);
        }
        return all.summary();
    }

    /** One row per index. */
    public static Counts of(long[] counts, double[] exposures) {
        return Reducer.ofColumns(
                new Accumulator(), (all, i) -> all.add(counts[i], exposures[i]), counts.length, exposures.length);
    }

    /** Summarises a stream with one row per element. */
    public static <T> Collector<T, ?, Counts> collector(ToLongFunction<T> count, ToDoubleFunction<T> exposure) {
        return Reducer.collector(
                Accumulator::new, (all, row) -> all.add(count.applyAsLong(row), exposure.applyAsDouble(row)));
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    /** Takes rows one at a time. */
    public static final class Accumulator extends RateAccumulator<Counts> {
        public Accumulator() {
            super(Counts::new, "exposure");
        }

        public void add(long count, double exposure) {
            add(count, exposure, 1);
        }

        public void add(long count, double exposure, long repeat) {
            double events = (double) Checks.nonNegative("count", count);
            if (Checks.nonNegative("exposure", exposure) == 0 && count > 0) {
                throw new InvalidValueException("exposure", "must be positive where count is " + count + ", but was 0");
            }
            if (count < LogFactorials.LIMIT) {
                double logPower = exposure == 1 || exposure == 0 ? 0 : events * Math.log(exposure);
                addByConstant(events, exposure, logPower - LogFactorials.of(count), repeat);
            } else {
                addByPeak(events, exposure, Peaks.poisson(count), repeat);
            }
        }
    }
}
