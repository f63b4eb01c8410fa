package dev.conjugate.core;

/** The size of sweeps and simulations. Mutation testing runs them thousands of times, and so asks for shorter ones. */
public final class Effort {
    private static final int DIVISOR = Integer.getInteger("tests.divisor", 1);

    private Effort() {}

    /** The number of cases or draws, given that of a normal build. */
    public static int of(int normal) {
        return Math.max(1, normal / DIVISOR);
    }
}
