package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.value.Value;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/** The mean of data of known spread: x ~ Normal(mu, its own sd), with mu ~ Normal(mean, sd). */
public final class NormalNormal extends Value implements Conjugate<Measurements> {
    private static final long serialVersionUID = 1L;

    private final double mean;
    private final double sd;

    public NormalNormal(double mean, double sd) {
        this.mean = Checks.finite("mean", mean);
        this.sd = Checks.positive("sd", sd);
    }

    private NormalNormal() {
        mean = 0;
        sd = Double.POSITIVE_INFINITY;
    }

    /** The improper flat prior, whose sd is infinite. */
    public static NormalNormal reference() {
        return new NormalNormal();
    }

    /** A saved belief, which may be improper. */
    public static NormalNormal restore(double mean, double sd) {
        Checks.finite("mean", mean);
        return sd == Double.POSITIVE_INFINITY ? reference() : new NormalNormal(mean, sd);
    }

    @JsonCreator
    public static NormalNormal restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("mean"), s.number("sd")));
    }

    public double mean() {
        return mean;
    }

    public double sd() {
        return sd;
    }

    public Normal mu() {
        requireProper();
        return Normal.of(mean, sd);
    }

    /** The next value, given the sd of its measurement. */
    public Normal predictive(double measurementSd) {
        requireProper();
        return Normal.of(mean, Math.hypot(sd, Checks.positive("sd", measurementSd)));
    }

    @Override
    public NormalNormal update(Measurements data) {
        return pool(data.mean(), data.meanLow(), data.standardError());
    }

    /** This belief times a Normal density of that centre and sd. */
    private NormalNormal pool(double centre, double centreLow, double error) {
        if (error == Double.POSITIVE_INFINITY) {
            return this;
        }
        // Precisions relative to the greater, so that no unit of the data overflows them.
        double sharper = Math.min(sd, error);
        double priorWeight = (sharper / sd) * (sharper / sd);
        double dataWeight = (sharper / error) * (sharper / error);
        return new NormalNormal(
                RunningMean.pooled(mean, priorWeight, centre, centreLow, dataWeight),
                sharper / Math.sqrt(priorWeight + dataWeight));
    }

    @Override
    public double logEvidence(Measurements data) {
        requireProper();
        double error = data.standardError();
        if (error == Double.POSITIVE_INFINITY) {
            return 0;
        }
        double spread = Math.hypot(sd, error);
        double z = (data.mean() - mean + data.meanLow()) / spread;
        return data.peakLogLikelihood() + Logs.ratio(error, spread) - 0.5 * z * z;
    }

    @Override
    public boolean isProper() {
        return sd < Double.POSITIVE_INFINITY;
    }

    private void requireProper() {
        if (!isProper()) {
            throw new ImproperException("at least one value");
        }
    }

    @Override
    public NormalNormal discount(double keep, Conjugate<Measurements> original) {
        NormalNormal first = Discount.sameModel(this, original);
        return restore(mean, sd / Math.sqrt(new Discount(keep).keep()))
                .pool(first.mean, 0, first.sd / Math.sqrt(1 - keep));
    }

    @Override
    public List<Marginal> marginals() {
        return List.of(Marginal.of("mu", mu()));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        mu().fill(rng, columns[0], count);
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("mean", mean, "sd", sd);
    }
}
