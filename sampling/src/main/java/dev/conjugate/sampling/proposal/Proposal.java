package dev.conjugate.sampling.proposal;

import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** A distribution of your own to propose from, on the natural scale. It may be called from several threads at once. */
public interface Proposal {
    /** Fills the values of one draw. */
    void draw(UniformRandomProvider rng, double[] values);

    /** The normalised log density. */
    double logDensity(double[] values);

    /** A proposal of one parameter. */
    static Proposal of(ToDoubleFunction<UniformRandomProvider> draw, DoubleUnaryOperator logDensity) {
        return new Proposal() {
            @Override
            public void draw(UniformRandomProvider rng, double[] values) {
                values[0] = draw.applyAsDouble(rng);
            }

            @Override
            public double logDensity(double[] values) {
                return logDensity.applyAsDouble(values[0]);
            }
        };
    }
}
