package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Collections;
import java.util.List;

/**
 * A population's centre mu, its spread tau, and a parameter for each group. Mu and the groups share one link, such as the
 * logit. A centred group's coordinate is its link. Any other's is (its link - mu's) / tau, which removes the funnel that it
 * forms with tau when its own data say little.
 */
record Levels(Transform link, List<Boolean> centred) implements Transform {
    private static final Transform TAU = new HalfLine(0, 1);

    @Override
    public int dimension() {
        return 2 + centred.size();
    }

    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        link.toValues(points, c, p, logDensity);
        TAU.toValues(points, c + 1, p + 1, logDensity);
        for (int j = 2; j < dimension(); j++) {
            double[] own = points.coordinates[c + j];
            double[] deviation = points.derived(points.deviations, c + j);
            double shift = shift(points, c, j);
            if (centred.get(j - 2)) {
                BlockMath.affine(-shift, 1, own, deviation, n);
                BlockMath.addMultiple(-1, points.coordinates[c], deviation, n);
            } else {
                double[] linked = points.derived(points.links, c + j);
                BlockMath.multiply(own, points.values[p + 1], deviation, n);
                BlockMath.affine(shift, 1, points.coordinates[c], linked, n);
                BlockMath.addMultiple(1, deviation, linked, n);
                BlockMath.addMultiple(1, points.coordinates[c + 1], logDensity, n);
                // The link reads its argument from the place of the coordinate.
                points.coordinates[c + j] = linked;
            }
            link.toValues(points, c + j, p + j, logDensity);
            points.coordinates[c + j] = own;
        }
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        link.toCoordinates(points, c, p);
        TAU.toCoordinates(points, c + 1, p + 1);
        for (int j = 2; j < dimension(); j++) {
            link.toCoordinates(points, c + j, p + j);
            if (!centred.get(j - 2)) {
                double[] own = points.coordinates[c + j];
                double shift = shift(points, c, j);
                for (int i = 0; i < points.size(); i++) {
                    own[i] = (own[i] - shift - points.coordinates[c][i]) / points.values[p + 1][i];
                }
            }
        }
    }

    @Override
    public Range range(int index) {
        return (index == 1 ? TAU : link).range(0);
    }

    @Override
    public boolean contains(double[] values, int p) {
        for (int j = 0; j < dimension(); j++) {
            if (!(j == 1 ? TAU : link).contains(values, p + j)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void recentre(Points points, int c, int p, double[] position) {
        link.recentre(points, c, p, position);
        for (int j = 2; j < dimension(); j++) {
            if (centred.get(j - 2)) {
                link.recentre(points, c + j, p + j, position);
            }
        }
    }

    @Override
    public List<Transform> plain(boolean nonCentred) {
        return List.of(new Levels(link, Collections.nCopies(centred.size(), !nonCentred)));
    }

    @Override
    public void fromPlain(Points plain, Points own, int c, int p) {
        int n = plain.size();
        System.arraycopy(plain.coordinates[c], 0, own.coordinates[c], 0, n);
        System.arraycopy(plain.coordinates[c + 1], 0, own.coordinates[c + 1], 0, n);
        double[] tau = plain.values[p + 1];
        for (int j = 2; j < dimension(); j++) {
            double[] coordinate = own.coordinates[c + j];
            if (centred.get(j - 2)) {
                // Only a non-centred group keeps its link apart from its coordinate.
                double[] linked = plain.links[c + j].length > 0 ? plain.links[c + j] : plain.coordinates[c + j];
                System.arraycopy(linked, 0, coordinate, 0, n);
            } else {
                double[] deviation = plain.deviations[c + j];
                for (int i = 0; i < n; i++) {
                    coordinate[i] = deviation[i] / tau[i];
                }
            }
        }
    }

    /** The distance between the centres of mu and of a group. Only the real line has centres. */
    private double shift(Points points, int c, int j) {
        return link instanceof RealLine ? points.centres[c] - points.centres[c + j] : 0;
    }
}
