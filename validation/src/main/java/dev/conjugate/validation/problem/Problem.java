package dev.conjugate.validation.problem;

import dev.conjugate.sampling.Target;
import java.util.OptionalDouble;

/**
 * A density to sample, and what is known of it exactly. The sampler is shown only the target.
 *
 * @param variant tells apart problems of one name, such as a model under different priors; it may be empty
 * @param logEvidence the log of the target's integral, if it is known
 * @param mustPass false at the limits of doubles, where INCONCLUSIVE is an acceptable verdict
 */
public record Problem(
        String name, String variant, Target target, Truth truth, OptionalDouble logEvidence, boolean mustPass) {
    public Problem {
        int dimension = target.support().dimension();
        if (truth.pivots().size() != dimension) {
            throw new IllegalArgumentException(name + " needs a pivot for each of its " + dimension
                    + " dimensions, but has " + truth.pivots().size());
        }
    }

    public static Problem of(String name, Target target, Truth truth) {
        return new Problem(name, "", target, truth, OptionalDouble.empty(), true);
    }

    /** Any target of one parameter. Its truth and its evidence come from quadrature. */
    public static Problem byQuadrature(String name, Target target) {
        var integral = new IntegratedTarget(target);
        return of(name, target, integral.truth()).withLogEvidence(integral.logIntegral());
    }

    /** This problem with a known evidence, against which a sampler's estimate is tested too. */
    public Problem withLogEvidence(double exact) {
        return new Problem(name, variant, target, truth, OptionalDouble.of(exact), mustPass);
    }
}
