package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.distribution.StudentT;
import org.apache.commons.rng.UniformRandomProvider;

/** Posteriors of every shape, placed so that those of one family often overlap. */
final class RandomLaws {
    private RandomLaws() {}

    /** A law from one of five families, which repeat as {@code family} grows. */
    static Continuous next(UniformRandomProvider rng, int family) {
        double a = Laws.shape(rng);
        double b = Laws.between(rng, 0.5, 2);
        return switch (family % 5) {
            case 0 -> Beta.of(a, rng.nextBoolean() ? a * b : Laws.shape(rng));
            case 1 -> Gamma.ofShapeRate(a, a * b);
            case 2 -> InverseGamma.ofShapeScale(a, a * b);
            case 3 -> StudentT.of(2 * a, b, Laws.between(rng, 1e-6, 100));
            default -> Pareto.ofShapeMinimum(a, b);
        };
    }
}
