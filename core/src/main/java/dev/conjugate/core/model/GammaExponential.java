package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Lomax;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.RateSummary;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** A constant hazard: survival is exp(-lambda time), with lambda ~ Gamma(shape, rate). */
public final class GammaExponential extends GammaPrior<GammaExponential.Lifetimes, GammaExponential> {
    private static final long serialVersionUID = 1L;

    public GammaExponential(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaExponential(GammaState state) {
        super(state);
    }

    /** The improper prior 1 / lambda. */
    public static GammaExponential reference() {
        return new GammaExponential(GammaState.EMPTY);
    }

    /** A saved belief, which may be improper. */
    public static GammaExponential restore(double shape, double rate) {
        return new GammaExponential(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaExponential restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma lambda() {
        return proper().law();
    }

    /** The time to the next event. */
    public Lomax predictive() {
        return Lomax.ofShapeScale(proper().shape(), rate());
    }

    @Override
    Kind<GammaExponential> kind() {
        return new Kind<>(GammaExponential::new, "lambda", lacksEventOrTime());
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

        /** One row per index. */
        public static Lifetimes of(double[] times, boolean[] events) {
            return Reducer.ofColumns(
                    new Accumulator(), (all, i) -> all.add(times[i], events[i]), times.length, events.length);
        }

        /** Summarises a stream with one row per element. */
        public static <T> Collector<T, ?, Lifetimes> collector(ToDoubleFunction<T> time, Predicate<T> event) {
            return Reducer.collector(Accumulator::new, (all, row) -> all.add(time.applyAsDouble(row), event.test(row)));
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator extends RateAccumulator<Lifetimes> {
            public Accumulator() {
                super(Lifetimes::new, "time");
            }

            public void add(double time, boolean event) {
                add(time, event, 1);
            }

            public void add(double time, boolean event, long repeat) {
                addByConstant(event ? 1 : 0, Checks.nonNegative("time", time), 0, repeat);
            }
        }
    }
}
