package dev.conjugate.sampling.support;

/** The ways to state how wide a Normal is. */
public enum Spread {
    PRECISION(1),
    VARIANCE(-1),
    SD(-0.5);

    private final double power;

    Spread(double power) {
        this.power = power;
    }

    /** This spread is the precision raised to that power. */
    public double power() {
        return power;
    }
}
