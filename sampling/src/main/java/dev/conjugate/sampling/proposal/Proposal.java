package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.ProposalDistribution;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** A distribution of your own for an importance sampler to propose from. */
public interface Proposal extends ProposalDistribution {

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
