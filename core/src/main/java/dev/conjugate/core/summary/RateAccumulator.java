package dev.conjugate.core.summary;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Kernel;
import java.util.function.Function;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/** Multiplies the likelihoods of rows. A subclass checks a row and says which {@link RateLikelihood} it has. */
public abstract class RateAccumulator<S extends RateSummary<S>> implements Reducer<S> {
    private final Function<RateLikelihood, S> wrap;
    private final String exposureName;
    private final Totals byConstant = new Totals();
    /** Most accumulators never need these, and there may be one accumulator for each of many groups. */
    private @Nullable Totals byPeak;

    private double roughExposure;

    /** The name says what the exposure is a sum of, for the message if it overflows */
    protected RateAccumulator(Function<RateLikelihood, S> wrap, String exposureName) {
        this.wrap = wrap;
        this.exposureName = exposureName;
    }

    /** Adds a row of few events, whose likelihood is {@code exp(logConstant) rate^events exp(-rate exposure)}. */
    protected final void addByConstant(double events, double exposure, double logConstant, long repeat) {
        admit(exposure, repeat);
        byConstant.add(repeat * events, repeat * exposure, repeat * logConstant);
    }

    /** Adds a row by its peak log likelihood. This is slower, but nothing cancels however many events it has. */
    protected final void addByPeak(double events, double exposure, double peak, long repeat) {
        Totals pool = byPeak == null ? new Totals() : byPeak;
        byPeak = pool;
        double oldEvents = pool.events.getAsDouble();
        double oldExposure = pool.exposure.getAsDouble();
        double pooledEvents = Rows.finiteSum("events", oldEvents + repeat * events);
        admit(exposure, repeat);
        double pooledExposure = oldExposure + repeat * exposure;
        double gain = repeat * peak
                + Kernel.drop(repeat * events, repeat * exposure, pooledEvents, pooledExposure)
                + Kernel.drop(oldEvents, oldExposure, pooledEvents, pooledExposure);
        pool.add(repeat * events, repeat * exposure, gain);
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
        RateLikelihood small = RateLikelihood.withConstant(
                byConstant.events.getAsDouble(), byConstant.exposure.getAsDouble(), byConstant.level.getAsDouble());
        if (byPeak == null) {
            return wrap.apply(small);
        }
        var large = new RateLikelihood(
                byPeak.events.getAsDouble(), byPeak.exposure.getAsDouble(), byPeak.level.getAsDouble());
        double events = small.events() + large.events();
        double exposure = small.exposure() + large.exposure();
        return wrap.apply(
                new RateLikelihood(events, exposure, small.logAt(events, exposure) + large.logAt(events, exposure)));
    }

    private static final class Totals {
        final Sum events = Sum.create();
        final Sum exposure = Sum.create();
        final Sum level = Sum.create();

        void add(double moreEvents, double moreExposure, double moreLevel) {
            events.add(moreEvents);
            exposure.add(moreExposure);
            level.add(moreLevel);
        }
    }
}
