package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;

/** x = lower + (upper - lower) logistic(z). */
record Segment(double lower, double upper) implements Transform {
    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        double[] log = points.derived(points.logs, p);
        double[] logComplement = points.derived(points.logComplements, p);
        Logistic.of(points, points.coordinates[c], points.values[p], log, logComplement);
        if (lower != 0 || upper != 1) {
            BlockMath.affine(lower, upper - lower, points.values[p], points.values[p], n);
        }
        BlockMath.addLinear(Math.log(upper - lower), 1, log, 1, logComplement, logDensity, n);
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        for (int i = 0; i < points.size(); i++) {
            double x = points.values[p][i];
            points.coordinates[c][i] = Math.log((x - lower) / (upper - x));
        }
    }

    @Override
    public Range range(int index) {
        return new Range(lower, upper);
    }

    @Override
    public boolean contains(double[] values, int p) {
        return values[p] - lower >= Double.MIN_NORMAL && values[p] < upper;
    }
}
