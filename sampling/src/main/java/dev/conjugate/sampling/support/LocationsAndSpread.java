package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.List;

/**
 * location = centre + z sd, and last the log precision. Counting locations in units of the current sd removes the funnel
 * that they form with it.
 */
record LocationsAndSpread(int locations, Spread spread) implements Transform {
    @Override
    public int dimension() {
        return locations + 1;
    }

    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        double[] logPrecision = points.coordinates[c + locations];
        double[] root = points.derived(points.precisionRoots, c + locations);
        if (spread == Spread.PRECISION) {
            points.exponentials[c + locations] = points.values[p + locations];
        }
        double[] precision = points.derived(points.exponentials, c + locations);
        double[] sd = spread == Spread.SD ? points.values[p + locations] : points.scratch(0);
        BlockMath.affine(0, 0.5, logPrecision, sd, n);
        BlockMath.expWithFiniteSquare(sd, root, points.expScratch, n);
        BlockMath.multiply(root, root, precision, n);
        for (int i = 0; i < n; i++) {
            sd[i] = 1 / root[i];
        }
        if (spread == Spread.VARIANCE) {
            BlockMath.multiply(sd, sd, points.values[p + locations], n);
        }
        for (int j = 0; j < locations; j++) {
            double centre = points.centres[c + j];
            double[] z = points.coordinates[c + j];
            double[] location = points.values[p + j];
            for (int i = 0; i < n; i++) {
                location[i] = centre + z[i] * sd[i];
            }
        }
        BlockMath.addLinear(
                Math.log(Math.abs(spread.power())), spread.power() - 0.5 * locations, logPrecision, 0, logDensity, n);
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        for (int i = 0; i < points.size(); i++) {
            double width = points.values[p + locations][i];
            double root = switch (spread) {
                case PRECISION -> Math.sqrt(width);
                case VARIANCE -> 1 / Math.sqrt(width);
                case SD -> 1 / width;
            };
            points.derived(points.precisionRoots, c + locations)[i] = root;
            points.coordinates[c + locations][i] = 2 * Math.log(root);
            for (int j = 0; j < locations; j++) {
                points.coordinates[c + j][i] = (points.values[p + j][i] - points.centres[c + j]) * root;
            }
        }
    }

    @Override
    public Range range(int index) {
        return index == locations ? Range.POSITIVE : Range.ALL;
    }

    @Override
    public boolean contains(double[] values, int p) {
        double precision = Math.pow(values[p + locations], 1 / spread.power());
        return Transform.allFinite(values, p, locations) && precision >= 1e-299 && precision <= 1e299;
    }

    @Override
    public void recentre(Points points, int c, int p, double[] position) {
        for (int j = 0; j < locations; j++) {
            Transform.moveCentre(
                    points, c + j, points.values[p + j][0], points.precisionRoots[c + locations][0], position);
        }
    }

    @Override
    public void translate(Points from, Points to, int c, int p) {
        for (int k = c; k < c + locations; k++) {
            BlockMath.addMultiple(
                    from.centres[k] - to.centres[k],
                    from.precisionRoots[c + locations],
                    to.coordinates[k],
                    from.size());
        }
    }

    @Override
    public List<Transform> plain(boolean nonCentred) {
        return Transform.realsAnd(locations, new HalfLine(0, 1));
    }

    @Override
    public void fromPlain(Points plain, Points own, int c, int p) {
        int n = plain.size();
        double[] root = own.scratch(1);
        BlockMath.affine(0, 1 / spread.power(), plain.coordinates[c + locations], own.coordinates[c + locations], n);
        BlockMath.affine(0, 0.5, own.coordinates[c + locations], own.scratch(0), n);
        BlockMath.expWithFiniteSquare(own.scratch(0), root, own.expScratch, n);
        for (int j = 0; j < locations; j++) {
            BlockMath.multiply(plain.coordinates[c + j], root, own.coordinates[c + j], n);
        }
    }
}
