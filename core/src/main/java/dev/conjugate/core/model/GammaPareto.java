package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Lomax;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.RateSummary;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** A tail index: survival is (minimum / x)^index above a known minimum, with index ~ Gamma(shape, rate). */
public final class GammaPareto extends GammaPrior<GammaPareto.Exceedances, GammaPareto> {
    private static final long serialVersionUID = 1L;

    public GammaPareto(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaPareto(GammaState state) {
        super(state);
    }

    /** The improper prior 1 / index. */
    public static GammaPareto reference() {
        return new GammaPareto(GammaState.EMPTY);
    }

    /** A saved belief, which may be improper. */
    public static GammaPareto restore(double shape, double rate) {
        return new GammaPareto(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaPareto restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma index() {
        return proper().law();
    }

    /** The next value. */
    public Continuous predictive(double minimum) {
        return Lomax.ofShapeScale(proper().shape(), rate()).exponentiated(minimum);
    }

    @Override
    Kind<GammaPareto> kind() {
        return new Kind<>(GammaPareto::new, "index", "at least one x above its minimum");
    }

    /** Values at or above a minimum. Each counts as one event over an exposure of log(x / minimum). */
    public static final class Exceedances extends RateSummary<Exceedances> {
        private static final long serialVersionUID = 1L;

        private Exceedances(double events, double exposure, double peak) {
            super(events, exposure, peak);
        }

        @JsonCreator
        public static Exceedances restore(Map<String, ?> state) {
            return restore(state, Exceedances::new);
        }

        /** Values that share one minimum. */
        public static Exceedances of(double[] values, double minimum) {
            return Reducer.ofColumns(new Accumulator(), (all, i) -> all.add(values[i], minimum), values.length);
        }

        /** Summarises a stream with one row per element. */
        public static <T> Collector<T, ?, Exceedances> collector(ToDoubleFunction<T> x, ToDoubleFunction<T> minimum) {
            return Reducer.collector(
                    Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row), minimum.applyAsDouble(row)));
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator extends RateAccumulator<Exceedances> {
            public Accumulator() {
                super(Exceedances::new, "log(x / minimum)");
            }

            public void add(double x, double minimum) {
                add(x, minimum, 1);
            }

            public void add(double x, double minimum, long repeat) {
                if (Checks.finite("x", x) < Checks.positive("minimum", minimum)) {
                    throw Checks.failure("x", "at least minimum (" + Checks.show(minimum) + ")", x);
                }
                addByConstant(1, Logs.ratio(x, minimum), -Math.log(x), repeat);
            }
        }
    }
}
