package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Tails;
import java.util.function.DoubleUnaryOperator;

/** The law of a monotone function of a variable. */
public record MappedTails(Tails base, DoubleUnaryOperator toBase, DoubleUnaryOperator fromBase, boolean descending)
        implements Tails {
    @Override
    public double below(double x) {
        return descending ? base.above(toBase.applyAsDouble(x)) : base.below(toBase.applyAsDouble(x));
    }

    @Override
    public double above(double x) {
        return descending ? base.below(toBase.applyAsDouble(x)) : base.above(toBase.applyAsDouble(x));
    }

    @Override
    public double quantileBelow(double p) {
        return fromBase.applyAsDouble(descending ? base.quantileAbove(p) : base.quantileBelow(p));
    }

    @Override
    public double quantileAbove(double p) {
        return fromBase.applyAsDouble(descending ? base.quantileBelow(p) : base.quantileAbove(p));
    }
}
