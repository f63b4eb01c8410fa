package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.distribution.Burr;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.RateSummary;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** A hazard of known shape k: survival is exp(-lambda time^k), with lambda ~ Gamma(shape, rate). */
public final class GammaWeibull extends GammaPrior<GammaWeibull.Lifetimes, GammaWeibull> {
    private static final long serialVersionUID = 1L;

    public GammaWeibull(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaWeibull(GammaState state) {
        super(state);
    }

    /** The improper prior 1 / lambda. */
    public static GammaWeibull reference() {
        return new GammaWeibull(GammaState.EMPTY);
    }

    /** A saved belief, which may be improper. */
    public static GammaWeibull restore(double shape, double rate) {
        return new GammaWeibull(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaWeibull restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma lambda() {
        return proper().law();
    }

    /** The time to the next event. */
    public Burr predictive(double k) {
        return Burr.of(k, proper().shape(), rate());
    }

    @Override
    Kind<GammaWeibull> kind() {
        return new Kind<>(GammaWeibull::new, "lambda", lacksEventOrTime());
    }

    /** Times that end in an event, or without one if they are right-censored. */
    public static final class Lifetimes extends RateSummary<Lifetimes> {
        private static final long serialVersionUID = 1L;

        private Lifetimes(double events, double exposure, double peak) {
            super(events, exposure, peak);
        }

        @JsonCreator
        public static Lifetimes restore(Map<String, ?> state) {
            return restore(state, Lifetimes::new);
        }

        /** One row per index, all with the same k. */
        public static Lifetimes of(double[] times, double k, boolean[] events) {
            return Reducer.ofColumns(
                    new Accumulator(), (all, i) -> all.add(times[i], k, events[i]), times.length, events.length);
        }

        /** Summarises a stream with one row per element. */
        public static <T> Collector<T, ?, Lifetimes> collector(ToDoubleFunction<T> time, double k, Predicate<T> event) {
            return Reducer.collector(
                    Accumulator::new, (all, row) -> all.add(time.applyAsDouble(row), k, event.test(row)));
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator extends RateAccumulator<Lifetimes> {
            public Accumulator() {
                super(Lifetimes::new, "time^k");
            }

            public void add(double time, double k, boolean event) {
                add(time, k, event, 1);
            }

            public void add(double time, double k, boolean event, long repeat) {
                double exposure = Math.pow(Checks.nonNegative("time", time), Checks.positive("k", k));
                // Unless k is 1, the density of an event at time 0 is 0 or infinite.
                double logConstant =
                        event && k != 1 ? Math.log(k) + (k - 1) * Math.log(Checks.positive("time", time)) : 0;
                addByConstant(event ? 1 : 0, Rows.keptPositive(exposure, time), logConstant, repeat);
            }
        }
    }
}
