package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;

/** Stick breaking: coordinate k is the logit of the share that category k takes of what the earlier ones left. */
record Simplex(int categories) implements Transform {
    @Override
    public int dimension() {
        return categories - 1;
    }

    @Override
    public int parameters() {
        return categories;
    }

    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        double[] rest = points.values[p + categories - 1];
        double[] logRest = points.derived(points.logs, p + categories - 1);
        double[] logLeft = points.scratch(1);
        double[] left = points.scratch(2);
        Arrays.fill(rest, 0, n, 1);
        Arrays.fill(logRest, 0, n, 0);
        for (int k = 0; k < categories - 1; k++) {
            double[] x = points.values[p + k];
            double[] log = points.derived(points.logs, p + k);
            Logistic.of(points, points.coordinates[c + k], x, log, logLeft);
            Logistic.fromSmallerOdds(-1, points.coordinates[c + k], points.scratch(0), left, n);
            BlockMath.multiply(rest, x, x, n);
            BlockMath.multiply(left, rest, rest, n);
            BlockMath.addMultiple(1, logRest, log, n);
            BlockMath.addMultiple(1, logLeft, logRest, n);
            BlockMath.addMultiple(1, log, logDensity, n);
        }
        BlockMath.addMultiple(1, logRest, logDensity, n);
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        for (int i = 0; i < points.size(); i++) {
            double rest = points.values[p + categories - 1][i];
            for (int k = categories - 2; k >= 0; k--) {
                double x = points.values[p + k][i];
                // With nothing left to share, any split is as good as another; a ratio would be NaN.
                points.coordinates[c + k][i] = x == 0 && rest == 0 ? 0 : Math.log(x) - Math.log(rest);
                rest += x;
            }
        }
    }

    @Override
    public Range range(int index) {
        return new Range(0, 1);
    }

    @Override
    public boolean contains(double[] values, int p) {
        return Arrays.stream(values, p, p + categories).allMatch(x -> x >= Double.MIN_NORMAL);
    }
}
