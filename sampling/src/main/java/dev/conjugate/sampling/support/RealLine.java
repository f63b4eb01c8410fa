package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;

/** x = centre + z. */
record RealLine() implements Transform {
    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        BlockMath.affine(points.centres[c], 1, points.coordinates[c], points.values[p], points.size());
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        BlockMath.affine(-points.centres[c], 1, points.values[p], points.coordinates[c], points.size());
    }

    @Override
    public boolean contains(double[] values, int p) {
        return Double.isFinite(values[p]);
    }

    @Override
    public void recentre(Points points, int c, int p, double[] position) {
        Transform.moveCentre(points, c, points.values[p][0], 1, position);
    }
}
