package dev.conjugate.sampling.draws;

/** Weighted sums of one parameter about a shift near its values, so that a large offset costs no digits. */
final class WeightedMoments {
    private double shift;
    // Sums of w, w d and w d^2 for d = x - shift, and the same with w^2.
    private double weight;
    private double first;
    private double second;
    private double squaredWeight;
    private double squaredFirst;
    private double squaredSecond;

    void add(Block block, int parameter) {
        double[] x = block.points().value(parameter);
        if (weight == 0) {
            shift = x[block.heaviest()];
        }
        BlockSums sums = block.sumsByWeight(x, shift);
        if (Double.isNaN(sums.first()) && block.isWeighted()) {
            // A proposal without weight may have overflowed, and zero times infinity is NaN.
            x = block.whereWeighted(x, shift);
            sums = block.sumsByWeight(x, shift);
        }
        weight += block.weightSum();
        first += sums.first();
        second += sums.second();
        if (block.isWeighted()) {
            sums = block.sumsBySquaredWeight(x, shift);
        }
        squaredWeight += block.squaredWeightSum();
        squaredFirst += sums.first();
        squaredSecond += sums.second();
    }

    void merge(WeightedMoments other) {
        if (other.weight > weight) {
            moveShift(other.shift);
        }
        other.moveShift(shift);
        weight += other.weight;
        first += other.first;
        second += other.second;
        squaredWeight += other.squaredWeight;
        squaredFirst += other.squaredFirst;
        squaredSecond += other.squaredSecond;
    }

    double weight() {
        return weight;
    }

    double squaredWeight() {
        return squaredWeight;
    }

    /** The self-normalised mean, with its delta-method error. */
    Estimate mean() {
        double mean = first / weight;
        double scatter = squaredSecond - mean * (2 * squaredFirst - mean * squaredWeight);
        return new Estimate(shift + mean, Math.sqrt(Math.max(0, scatter) / (weight * weight - squaredWeight)));
    }

    double standardDeviation() {
        double scatter = Math.max(0, second - first * (first / weight));
        return Math.sqrt(scatter / (weight - squaredWeight / weight));
    }

    private void moveShift(double to) {
        double move = weight == 0 ? 0 : shift - to;
        second += move * (2 * first + move * weight);
        first += move * weight;
        squaredSecond += move * (2 * squaredFirst + move * squaredWeight);
        squaredFirst += move * squaredWeight;
        shift = to;
    }
}
