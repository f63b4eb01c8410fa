package dev.conjugate.validation.battery;

/**
 * Why a verdict cannot be given.
 *
 * @param growth about how many times longer a run must be to remove it; infinite if no length would
 */
record Obstacle(String reason, double growth) {
    /** For an obstacle that a longer run may remove, where nothing tells how much longer. */
    static final double GUESSED_GROWTH = 4;

    static Obstacle lasting(String reason) {
        return new Obstacle(reason, Double.POSITIVE_INFINITY);
    }
}
