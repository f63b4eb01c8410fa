package dev.conjugate.sampling.draws;

/** The sums of w, w d and w d^2 over some draws, where w is a weight and d the distance of a value from a shift. */
record PowerSums(double weight, double first, double second) {
    static final PowerSums ZERO = new PowerSums(0, 0, 0);

    PowerSums plus(PowerSums other) {
        return new PowerSums(weight + other.weight, first + other.first, second + other.second);
    }

    /** The sums after adding {@code move} to every d. */
    PowerSums moved(double move) {
        return new PowerSums(weight, first + move * weight, second + move * (2 * first + move * weight));
    }
}
