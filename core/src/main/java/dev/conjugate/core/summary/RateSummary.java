package dev.conjugate.core.summary;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.Value;
import java.util.Map;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/**
 * Data whose likelihood is proportional to {@code rate^events exp(-rate exposure)}, so that a Gamma prior is conjugate to
 * it. Each model with such a prior has a subclass for its kind of row.
 */
public abstract class RateSummary<S extends RateSummary<S>> extends Value implements Summary<S> {
    private static final long serialVersionUID = 1L;

    private final RateLikelihood likelihood;

    protected RateSummary(double events, double exposure, double peak) {
        likelihood = new RateLikelihood(events, exposure, peak);
    }

    /** A subclass's constructor. */
    protected interface Factory<S> {
        S of(double events, double exposure, double peak);
    }

    protected static <S> S restore(Map<String, ?> state, Factory<S> factory) {
        return SavedState.read(
                state, s -> factory.of(s.nonNegative("events"), s.nonNegative("exposure"), s.finite("peak")));
    }

    /** What the data adds to a Gamma prior's shape. */
    public final double events() {
        return likelihood.events();
    }

    /** What the data adds to a Gamma prior's rate. */
    public final double exposure() {
        return likelihood.exposure();
    }

    /** The log likelihood at its maximum, or at rate 1 if there is no exposure and so no maximum. */
    public final double peakLogLikelihood() {
        return likelihood.peak();
    }

    @Override
    public final Map<String, Object> state() {
        return stateOf("events", events(), "exposure", exposure(), "peak", peakLogLikelihood());
    }

    /** Multiplies the likelihoods of rows. A subclass checks a row and says what its events and exposure are. */
    protected abstract static class RateAccumulator<S extends RateSummary<S>> implements Reducer<S> {
        private final Factory<S> factory;
        private final String exposureName;

        // The totals of the rows that were added by their constants.
        private final Sum events = Sum.create();
        private final Sum exposure = Sum.create();
        private final Sum logConstant = Sum.create();

        /** Most accumulators never need this, and there may be one accumulator for each of many groups. */
        private @Nullable RatePool byPeak;

        private double roughEvents;
        private double roughExposure;

        /** The name says what the exposure is a sum of, for the message if it overflows. */
        protected RateAccumulator(Factory<S> factory, String exposureName) {
            this.factory = factory;
            this.exposureName = exposureName;
        }

        /** Adds a row of few events, whose likelihood is {@code exp(logConstant) rate^events exp(-rate exposure)}. */
        protected final void addByConstant(double events, double exposure, double logConstant, long repeat) {
            admit(exposure, repeat);
            this.events.add(repeat * events);
            this.exposure.add(repeat * exposure);
            this.logConstant.add(repeat * logConstant);
        }

        /** Adds a row by its peak log likelihood. This is slower, but nothing cancels however many events it has. */
        protected final void addByPeak(double events, double exposure, double peak, long repeat) {
            double allEvents = Rows.finiteSum("events", roughEvents + repeat * events);
            admit(exposure, repeat);
            roughEvents = allEvents;
            if (byPeak == null) {
                byPeak = new RatePool();
            }
            byPeak.add(repeat * events, repeat * exposure, repeat * peak);
        }

        private void admit(double exposure, long repeat) {
            roughExposure =
                    Rows.finiteSum(exposureName, roughExposure + Checks.nonNegative("repeat", repeat) * exposure);
        }

        @Override
        public final void include(S summary) {

            addByPeak(summary.events(), summary.exposure(), summary.peakLogLikelihood(), 1);
        }

        @Override
        public final S summary() {
            double smallEvents = events.getAsDouble();
            double smallExposure = exposure.getAsDouble();
            var small = new RateLikelihood(
                    smallEvents,
                    smallExposure,
                    logConstant.getAsDouble() + RateKernel.peak(smallEvents, smallExposure));
            RateLikelihood all = byPeak == null ? small : small.times(byPeak.likelihood());
            return factory.of(all.events(), all.exposure(), all.peak());
        }
    }
}
