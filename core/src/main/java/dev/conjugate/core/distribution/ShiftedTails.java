package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.LogitBeta;
import java.io.Serializable;

/** The law of {@code centre + T}. */
record ShiftedTails(LogitBeta kernel, double centre) implements Tails, Serializable {
    @Override
    public double below(double x) {
        return Math.exp(kernel.logBelow(x - centre));
    }

    @Override
    public double above(double x) {
        return Math.exp(kernel.logAbove(x - centre));
    }

    @Override
    public double quantileBelow(double p) {
        return centre + kernel.quantileBelow(Checks.probability("p", p));
    }

    @Override
    public double quantileAbove(double p) {
        return centre + kernel.quantileAbove(Checks.probability("p", p));
    }
}
