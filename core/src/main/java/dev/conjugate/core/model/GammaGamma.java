package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.distribution.BetaPrime;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.RateSummary;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;

/** The rate of Gamma data of known shape k: x ~ Gamma(k, rate lambda), with lambda ~ Gamma(shape, rate). */
public final class GammaGamma extends GammaPrior<GammaGamma.Amounts, GammaGamma> {
    private static final long serialVersionUID = 1L;

    public GammaGamma(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaGamma(GammaState state) {
        super(state);
    }

    /** The improper prior 1 / lambda. */
    public static GammaGamma reference() {
        return new GammaGamma(GammaState.EMPTY);
    }

    /** A saved belief, which may be improper. */
    public static GammaGamma restore(double shape, double rate) {
        return new GammaGamma(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaGamma restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma lambda() {
        return proper().law();
    }

    /** The next value. */
    public BetaPrime predictive(double k) {
        return BetaPrime.of(Checks.positive("k", k), proper().shape(), rate());
    }

    @Override
    Kind<GammaGamma> kind() {
        return new Kind<>(GammaGamma::new, "lambda", "at least one value");
    }

    /** Positive values. Each counts as k events over an exposure of x. */
    public static final class Amounts extends RateSummary<Amounts> {
        private static final long serialVersionUID = 1L;

        private Amounts(double events, double exposure, double peak) {
            super(events, exposure, peak);
        }

        @JsonCreator
        public static Amounts restore(Map<String, ?> state) {
            return restore(state, Amounts::new);
        }

        /** Values that share one k. */
        public static Amounts of(double[] values, double k) {
            return Reducer.ofColumns(new Accumulator(), (all, i) -> all.add(values[i], k), values.length);
        }

        /** Summarises a stream with one row per element. */
        public static <T> Collector<T, ?, Amounts> collector(ToDoubleFunction<T> x, ToDoubleFunction<T> k) {
            return Reducer.collector(
                    Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row), k.applyAsDouble(row)));
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator extends RateAccumulator<Amounts> {
            /** Below this k the textbook log density keeps twelve digits, although its terms cancel. */
            private static final double LARGE_K = 128;

            // Rows mostly share one k, and its log-gamma costs more than all the rest.
            private double lastK = Double.NaN;
            private double kTerm;

            public Accumulator() {
                super(Amounts::new, "x");
            }

            public void add(double x, double k) {
                add(x, k, 1);
            }

            public void add(double x, double k, long repeat) {
                double logX = Math.log(Checks.positive("x", x));
                if (k != lastK) {
                    lastK = Checks.positive("k", k);
                    // Commons' LogGamma would allocate.
                    kTerm = k < LARGE_K
                            ? Math.log(k) - Math.log(org.apache.commons.numbers.gamma.Gamma.value(k + 1))
                            : RateKernel.gammaPeak(k);
                }
                if (k < LARGE_K) {
                    addByConstant(k, x, kTerm + (k - 1) * logX, repeat);
                } else {
                    addByPeak(k, x, kTerm - logX, repeat);
                }
            }
        }
    }
}
