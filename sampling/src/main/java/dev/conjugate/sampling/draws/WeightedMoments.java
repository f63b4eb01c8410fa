package dev.conjugate.sampling.draws;

/** The weighted moments of one parameter. They are summed about a shift near its values, so a large offset costs no digits. */
final class WeightedMoments {
    private double shift;
    private PowerSums byWeight = PowerSums.ZERO;
    private PowerSums bySquaredWeight = PowerSums.ZERO;

    void add(Block block, int parameter) {
        double[] x = block.points().value(parameter);
        if (weight() == 0) {
            shift = x[block.heaviest()];
        }
        Block.Sums sums = block.sums(x, shift);
        if (Double.isNaN(sums.byWeight().first()) && block.isWeighted()) {
            // A proposal without weight may have overflowed, and zero times infinity is NaN.
            sums = block.sums(block.whereWeighted(x, shift), shift);
        }
        byWeight = byWeight.plus(sums.byWeight());
        bySquaredWeight = bySquaredWeight.plus(sums.bySquaredWeight());
    }

    /** Keeps the shift of the side that has more weight. */
    void merge(WeightedMoments other) {
        double to = other.weight() > weight() ? other.shift : shift;
        double ownMove = weight() == 0 ? 0 : shift - to;
        double otherMove = other.weight() == 0 ? 0 : other.shift - to;
        byWeight = byWeight.moved(ownMove).plus(other.byWeight.moved(otherMove));
        bySquaredWeight = bySquaredWeight.moved(ownMove).plus(other.bySquaredWeight.moved(otherMove));
        shift = to;
    }

    double weight() {
        return byWeight.weight();
    }

    /** Kish's effective sample size, (sum w)^2 / sum w^2. */
    double effectiveDraws() {
        return weight() == 0 ? 0 : weight() * (weight() / bySquaredWeight.weight());
    }

    /** The self-normalised mean, with its delta-method error. */
    Estimate mean() {
        double mean = byWeight.first() / weight();
        double scatter = Math.max(0, bySquaredWeight.moved(-mean).second());
        return new Estimate(shift + mean, Math.sqrt(scatter / (weight() * weight() - bySquaredWeight.weight())));
    }

    double standardDeviation() {
        double scatter = Math.max(0, byWeight.second() - byWeight.first() * (byWeight.first() / weight()));
        return Math.sqrt(scatter / (weight() - bySquaredWeight.weight() / weight()));
    }
}
