package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** Normal values of known mean. For a Gamma prior on the precision, each is half an event and an exposure of (x - mean)^2 / 2. */
public final class Deviations extends RateSummary<Deviations> {
    private static final long serialVersionUID = 1L;

    private Deviations(double events, double exposure, double peak) {
        super(events, exposure, peak);
    }

    @JsonCreator
    public static Deviations restore(Map<String, ?> state) {
        return restore(state, Deviations::new);
    }

    /** Values about one mean. */
    public static Deviations of(double[] values, double mean) {
        var all = new Accumulator();
        for (double x : values) {
            all.add(x, mean);
        }
        return all.summary();
    }

    /** Summarises a stream with one row per element. */
    public static <T> Collector<T, ?, Deviations> collector(ToDoubleFunction<T> x, ToDoubleFunction<T> mean) {
        return Reducer.collector(
                Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row), mean.applyAsDouble(row)));
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    /** Takes rows one at a time. */
    public static final class Accumulator extends RateAccumulator<Deviations> {
        public Accumulator() {
            super(Deviations::new, "(x - mean)^2");
        }

        public void add(double x, double mean) {
            add(x, mean, 1);
        }

        public void add(double x, double mean, long repeat) {
            double deviation = Checks.finite("x", x) - Checks.finite("mean", mean);
            addByConstant(0.5, Rows.keptPositive(0.5 * deviation * deviation, deviation), -Logs.HALF_LOG_2_PI, repeat);
        }
    }
}
