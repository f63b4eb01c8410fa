package dev.conjugate.cli.result;

import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import java.util.Locale;
import java.util.OptionalDouble;

/** The costs by which effective draws are divided. */
public enum Efficiency {
    PER_SECOND,
    PER_GRADIENT,
    PER_DENSITY;

    public OptionalDouble spent(Cost cost) {
        return switch (this) {
            case PER_SECOND -> cost.seconds();
            case PER_GRADIENT -> cost.gradients();
            case PER_DENSITY -> cost.densities();
        };
    }

    /** Empty if it is not known. */
    public OptionalDouble of(Outcome outcome) {
        return outcome.scored().map(round -> round.effectivePer(this::spent)).orElse(OptionalDouble.empty());
    }

    /** Whether both costs were measured in one way. */
    boolean compares(Cost a, Cost b) {
        return spent(a).isPresent()
                && spent(b).isPresent()
                && (this == PER_SECOND ? a.clock() == b.clock() : a.countsLackWarmUp() == b.countsLackWarmUp());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
