package dev.conjugate.core.summary;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.math.Checks;
import java.util.function.Function;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/** Multiplies the likelihoods of rows. A subclass checks a row and says which {@link RateLikelihood} it has. */
public abstract class RateAccumulator<S extends RateSummary<S>> implements Reducer<S> {
    private final Function<RateLikelihood, S> wrap;
    private final String exposureName;

    // The totals of the rows that were added by their constants.
    private final Sum events = Sum.create();
    private final Sum exposure = Sum.create();
    private final Sum logConstant = Sum.create();

    /** Most accumulators never need this, and there may be one accumulator for each of many groups. */
    private @Nullable RatePool byPeak;

    private double roughEvents;
    private double roughExposure;

    /** The name says what the exposure is a sum of, for the message if it overflows */
    protected RateAccumulator(Function<RateLikelihood, S> wrap, String exposureName) {
        this.wrap = wrap;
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
        roughExposure = Rows.finiteSum(exposureName, roughExposure + Checks.nonNegative("repeat", repeat) * exposure);
    }

    @Override
    public final void include(S summary) {
        RateLikelihood rows = summary.likelihood();
        addByPeak(rows.events(), rows.exposure(), rows.peak(), 1);
    }

    @Override
    public final S summary() {
        RateLikelihood small =
                RateLikelihood.withConstant(events.getAsDouble(), exposure.getAsDouble(), logConstant.getAsDouble());
        return wrap.apply(byPeak == null ? small : small.times(byPeak.likelihood()));
    }
}
