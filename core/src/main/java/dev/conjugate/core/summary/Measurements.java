package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.Value;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;

/** Normal values, each with a known standard deviation. Together they amount to one value with a smaller one. */
public final class Measurements extends Value implements Summary<Measurements> {
    private static final long serialVersionUID = 1L;

    private final Centre centre;
    private final double standardError;
    private final double peak;

    private Measurements(Centre centre, double standardError, double peak) {
        if (!(standardError > 0)) {
            throw Checks.failure("standardError", "positive", standardError);
        }
        this.centre = centre;
        this.standardError = standardError;
        this.peak = peak;
    }

    @JsonCreator
    public static Measurements restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new Measurements(
                        Centre.checked(s.number("mean"), s.number("meanLow")),
                        s.number("standardError"),
                        s.finite("peak")));
    }

    /** One row. */
    public static Measurements of(double x, double sd) {
        return of(new double[] {x}, new double[] {sd});
    }

    /** Values that share one standard deviation. */
    public static Measurements of(double[] values, double sd) {
        var all = new Accumulator();
        for (double x : values) {
            all.add(x, sd);
        }
        return all.summary();
    }

    /** One row per index. */
    public static Measurements of(double[] values, double[] sds) {
        return Reducer.ofColumns(new Accumulator(), (all, i) -> all.add(values[i], sds[i]), values.length, sds.length);
    }

    /** Summarises a stream with one row per element. */
    public static <T> Collector<T, ?, Measurements> collector(ToDoubleFunction<T> x, ToDoubleFunction<T> sd) {
        return Reducer.collector(Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row), sd.applyAsDouble(row)));
    }

    /** The mean weighted by precision; 0 if there are no rows. */
    public double mean() {
        return centre.high();
    }

    /** The rounding error of {@link #mean()}. */
    public double meanLow() {
        return centre.low();
    }

    /** The standard deviation of that mean; infinite if there are no rows. */
    public double standardError() {
        return standardError;
    }

    /** The log likelihood at that mean. */
    public double peakLogLikelihood() {
        return peak;
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("mean", mean(), "meanLow", meanLow(), "standardError", standardError, "peak", peak);
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    /** Takes rows one at a time. Weights are relative to the smallest sd so far, so no sd is ever squared. */
    public static final class Accumulator implements Reducer<Measurements> {
        private final RunningMean centre = new RunningMean();
        private final Sum peak = Sum.create();
        private final Sum weight = Sum.create();
        private double unit = Double.POSITIVE_INFINITY;

        public void add(double x, double sd) {
            add(x, sd, 1);
        }

        public void add(double x, double sd, long repeat) {
            Checks.finite("x", x);
            double rowPeak = -Math.log(Checks.positive("sd", sd)) - Logs.HALF_LOG_2_PI;
            if (Checks.nonNegative("repeat", repeat) > 0) {
                pool(x, 0, sd, (double) repeat, repeat * rowPeak);
            }
        }

        @Override
        public void include(Measurements summary) {
            if (summary.standardError < Double.POSITIVE_INFINITY) {
                pool(summary.centre.high(), summary.centre.low(), summary.standardError, 1, summary.peak);
            }
        }

        @Override
        public Measurements summary() {
            return new Measurements(
                    new Centre(centre.high(), centre.low()),
                    unit / Math.sqrt(weight.getAsDouble()),
                    peak.getAsDouble());
        }

        private void pool(double high, double low, double sd, double repeat, double morePeak) {
            boolean sharper = sd < unit;
            double coarse = sharper ? unit : sd;
            double ratio = (sharper ? sd : unit) / coarse;
            double oldWeight = weight.getAsDouble();
            double own = sharper ? oldWeight * ratio * ratio : oldWeight;
            double added = sharper ? repeat : repeat * ratio * ratio;
            double z = centre.distanceTo(high, low) / coarse;
            double gain = morePeak - 0.5 * z * z * (oldWeight * repeat / (own + added));
            Rows.finiteSum("(x / sd)^2", peak.getAsDouble() + gain);
            peak.add(gain);
            centre.pool(own, high, low, added);
            if (sharper) {
                unit = sd;
                weight.subtract(weight).add(own);
            }
            weight.add(added);
        }
    }
}
