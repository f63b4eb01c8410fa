package dev.conjugate.sampling.fit;

/**
 * The work left for adapting proposals, counted in coordinates of the points at which the density is evaluated. A clock
 * would make the result depend on the machine.
 */
final class Budget {
    // Fitting a proposal to a draw costs about as much as this many evaluations, and one more for each 50 dimensions.
    private static final double FIT_COST = 2;

    private final int dimension;
    private double left;

    Budget(double coordinates, int dimension) {
        left = coordinates;
        this.dimension = dimension;
    }

    /** The same density, with each evaluation charged to this budget. */
    Density charging(Density target) {
        return new Density(
                target.support(),
                (points, logDensity) -> {
                    left -= (double) points.size() * dimension;
                    target.function().accept(points, logDensity);
                },
                target.roundingError(),
                target.hasOneMode());
    }

    boolean isSpent() {
        return left <= 0;
    }

    void chargeFit(int draws) {
        left -= (FIT_COST + dimension / 50.0) * draws * dimension;
    }
}
