package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.LogStudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** Positive data whose logarithms are Normal(mu, variance), with the prior of {@link NormalInverseGamma}. */
public final class LogNormal extends NormalPrior<LogNormal.LogMoments, LogNormal> {
    private static final long serialVersionUID = 1L;

    public LogNormal(double mean, double kappa, double shape, double scale) {
        this(NormalState.proper(mean, kappa, shape, "scale", scale));
    }

    private LogNormal(NormalState state) {
        super(state);
    }

    /** The improper prior that is flat in mu and in the log variance. */
    public static LogNormal reference() {
        return new LogNormal(NormalState.REFERENCE);
    }

    /** A saved belief, which may be improper. */
    public static LogNormal restore(double mean, double kappa, double shape, double scale) {
        return new LogNormal(NormalState.restore(mean, kappa, shape, "scale", scale));
    }

    @JsonCreator
    public static LogNormal restore(Map<String, ?> state) {
        return SavedState.read(
                state, s -> restore(s.number("mean"), s.number("kappa"), s.number("shape"), s.number("scale")));
    }

    public double scale() {
        return state.precision().rate();
    }

    /** The next value. It has no mean. */
    public LogStudentT predictive() {
        return LogStudentT.of(proper().meanPlusError(1));
    }

    @Override
    Kind<LogMoments, LogNormal> kind() {
        return new Kind<>(LogNormal::new, LogMoments::moments, "scale");
    }

    @Override
    double logJacobian(LogMoments data) {
        return data.relative.count() == 0
                ? 0
                : -data.relative.count() * data.moments().mean();
    }

    /** Positive values. It keeps the moments of log(x / first x), since log x would round close values together. */
    public static final class LogMoments extends Value implements Summary<LogMoments> {
        private static final long serialVersionUID = 1L;

        private final double unit;
        private final Moments relative;

        private LogMoments(double unit, Moments relative) {
            this.unit = relative.count() == 0 ? unit : Checks.positive("unit", unit);
            this.relative = relative;
        }

        @JsonCreator
        public static LogMoments restore(Map<String, ?> state) {
            return SavedState.read(
                    state, s -> new LogMoments(s.nonNegative("unit"), Moments.restore(s.part("relative"))));
        }

        /** The summary of these values, not of their logarithms. */
        public static LogMoments of(double... values) {
            var all = new Accumulator();
            Arrays.stream(values).forEach(all::add);
            return all.summary();
        }

        /** Summarises a stream with one value per element. */
        public static <T> Collector<T, ?, LogMoments> collector(ToDoubleFunction<T> x) {
            return Reducer.collector(Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row)));
        }

        /** The moments of log x. */
        public Moments moments() {
            return relative.count() == 0 ? relative : relative.shift(Math.log(unit));
        }

        @Override
        public Map<String, Object> state() {
            return stateOf("unit", unit, "relative", relative.state());
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator implements Reducer<LogMoments> {
            private final Moments.Accumulator relative = new Moments.Accumulator();
            private double unit;

            public void add(double x) {
                add(x, 1);
            }

            public void add(double x, long repeat) {
                Checks.positive("x", x);
                if (Checks.nonNegative("repeat", repeat) > 0) {
                    relative.add(logInUnit(x), repeat);
                }
            }

            @Override
            public void include(LogMoments summary) {
                if (summary.relative.count() > 0) {
                    relative.include(summary.relative.shift(logInUnit(summary.unit)));
                }
            }

            @Override
            public LogMoments summary() {
                return new LogMoments(unit, relative.summary());
            }

            private double logInUnit(double x) {
                if (unit == 0) {
                    unit = x;
                }
                return Logs.ratio(x, unit);
            }
        }
    }
}
