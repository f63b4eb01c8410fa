package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;

/** x = edge + direction exp(z), where direction is 1 or -1. */
record HalfLine(double edge, double direction) implements Transform {
    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        boolean isPositiveAxis = edge == 0 && direction > 0;
        if (isPositiveAxis) {
            points.exponentials[c] = points.values[p];
            points.logs[p] = points.coordinates[c];
        }
        BlockMath.exp(points.coordinates[c], points.derived(points.exponentials, c), points.expScratch, points.size());
        if (!isPositiveAxis) {
            BlockMath.affine(edge, direction, points.exponentials[c], points.values[p], points.size());
        }
        BlockMath.addMultiple(1, points.coordinates[c], logDensity, points.size());
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        for (int i = 0; i < points.size(); i++) {
            points.coordinates[c][i] = Math.log(direction * (points.values[p][i] - edge));
        }
    }

    @Override
    public Range range(int index) {
        return direction > 0 ? new Range(edge, Double.POSITIVE_INFINITY) : new Range(Double.NEGATIVE_INFINITY, edge);
    }

    @Override
    public boolean contains(double[] values, int p) {
        double distance = direction * (values[p] - edge);
        return distance >= Double.MIN_NORMAL && distance < Double.MAX_VALUE;
    }
}
