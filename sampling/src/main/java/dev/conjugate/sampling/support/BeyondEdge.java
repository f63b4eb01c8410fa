package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.List;

/** log(x / edge) = exp(z), which turns a power-law tail above a positive edge into a light one. */
record BeyondEdge(double edge) implements Transform {
    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        double[] logRatio = points.derived(points.exponentials, c);
        double[] log = points.derived(points.logs, p);
        BlockMath.expWithFiniteSquare(points.coordinates[c], logRatio, points.expScratch, n);
        BlockMath.exp(logRatio, points.values[p], points.expScratch, n);
        BlockMath.affine(0, edge, points.values[p], points.values[p], n);
        BlockMath.affine(Math.log(edge), 1, logRatio, log, n);
        BlockMath.addMultiple(1, log, logDensity, n);
        BlockMath.addMultiple(1, points.coordinates[c], logDensity, n);
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        for (int i = 0; i < points.size(); i++) {
            points.coordinates[c][i] = Math.log(Math.log1p((points.values[p][i] - edge) / edge));
        }
    }

    @Override
    public Range range(int index) {
        return new Range(edge, Double.POSITIVE_INFINITY);
    }

    @Override
    public boolean contains(double[] values, int p) {
        return values[p] > edge && values[p] < Math.min(1, edge) * Double.MAX_VALUE;
    }

    @Override
    public List<Transform> plain(boolean nonCentred) {
        return List.of(new HalfLine(edge, 1));
    }

    @Override
    public void fromPlain(Points plain, Points own, int c, int p) {
        double logEdge = Math.log(edge);
        for (int i = 0; i < plain.size(); i++) {
            // With y = log(x / edge - 1), log(x / edge) is log(1 + e^y), here in a form that never overflows.
            double y = plain.coordinates[c][i] - logEdge;
            own.coordinates[c][i] = Math.log(Math.max(y, 0) + Math.log1p(Math.exp(-Math.abs(y))));
        }
    }
}
