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

    void add(double[] x, int count) {
        if (weight == 0) {
            shift = x[0];
        }
        double shift = this.shift;
        // Two sets of sums, so that each addition need not wait for the last.
        double sumEven = 0;
        double sumOdd = count % 2 == 1 ? x[count - 1] - shift : 0;
        double squaresEven = 0;
        double squaresOdd = sumOdd * sumOdd;
        for (int i = 0; i < count - 1; i += 2) {
            double even = x[i] - shift;
            double odd = x[i + 1] - shift;
            sumEven += even;
            sumOdd += odd;
            squaresEven += even * even;
            squaresOdd += odd * odd;
        }
        double sum = sumEven + sumOdd;
        double squares = squaresEven + squaresOdd;
        addSums(count, sum, squares, count, sum, squares);
    }

    /** Adds weighted values, given the sums of their weights and of the squares of those. */
    void add(double[] x, double[] weights, int count, double weightSum, double squareSum) {
        if (weight == 0) {
            shift = x[heaviest(weights, count)];
        }
        if (!tryAdd(x, weights, count, weightSum, squareSum)) {
            // A proposal without weight may have overflowed, and zero times infinity is NaN.
            double[] safe = new double[count];
            for (int i = 0; i < count; i++) {
                safe[i] = weights[i] > 0 ? x[i] : shift;
            }
            if (!tryAdd(safe, weights, count, weightSum, squareSum)) {
                addSums(weightSum, Double.NaN, Double.NaN, squareSum, Double.NaN, Double.NaN);
            }
        }
    }

    private boolean tryAdd(double[] x, double[] weights, int count, double weightSum, double squareSum) {
        double shift = this.shift;
        double w1 = 0;
        double w2 = 0;
        double s1 = 0;
        double s2 = 0;
        for (int i = 0; i < count; i++) {
            double d = x[i] - shift;
            double wd = weights[i] * d;
            w1 += wd;
            w2 += wd * d;
            s1 += wd * weights[i];
            s2 += wd * wd;
        }
        if (!Double.isNaN(w1)) {
            addSums(weightSum, w1, w2, squareSum, s1, s2);
        }
        return !Double.isNaN(w1);
    }

    void merge(WeightedMoments other) {
        if (other.weight > weight) {
            moveShift(other.shift);
        }
        other.moveShift(shift);
        addSums(other.weight, other.first, other.second, other.squaredWeight, other.squaredFirst, other.squaredSecond);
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

    private void addSums(double w0, double w1, double w2, double s0, double s1, double s2) {
        weight += w0;
        first += w1;
        second += w2;
        squaredWeight += s0;
        squaredFirst += s1;
        squaredSecond += s2;
    }

    private static int heaviest(double[] weights, int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }
}
