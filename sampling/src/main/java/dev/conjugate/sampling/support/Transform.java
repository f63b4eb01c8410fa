package dev.conjugate.sampling.support;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The map between the coordinates and the values of one factor of a support. Within a block, the factor's coordinates
 * start at index {@code c} and its parameters at index {@code p}.
 */
interface Transform {
    record Range(double lower, double upper) {
        static final Range ALL = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        static final Range POSITIVE = new Range(0, Double.POSITIVE_INFINITY);
    }

    default int dimension() {
        return 1;
    }

    default int parameters() {
        return dimension();
    }

    /** The bounds of one of the factor's own parameters. */
    default Range range(int index) {
        return Range.ALL;
    }

    /** Fills values and derived columns from coordinates, and adds the log Jacobian. */
    void toValues(Points points, int c, int p, double[] logDensity);

    /** Fills coordinates and precision roots from values: infinite on the edge of the support, and NaN outside it. */
    void toCoordinates(Points points, int c, int p);

    /** Whether the values of one point lie strictly inside. */
    boolean contains(double[] values, int p);

    /** Moves the centres of location coordinates to the first point, and re-expresses {@code position} about them. */
    default void recentre(Points points, int c, int p, double[] position) {}

    /**
     * Corrects the coordinates of {@code to}, a copy of those of {@code from}, for its other centres. By default this goes
     * through the values, so a factor whose values can overflow has a way of its own.
     */
    default void translate(Points from, Points to, int c, int p) {
        if (!Arrays.equals(from.centres, c, c + dimension(), to.centres, c, c + dimension())) {
            for (int k = p; k < p + parameters(); k++) {
                System.arraycopy(from.values[k], 0, to.values[k], 0, from.size());
            }
            toCoordinates(to, c, p);
        }
    }

    /** The factors that give the same values from the coordinates that a user would write; see {@link Support#plain}. */
    default List<Transform> plain(boolean nonCentred) {
        return List.of(this);
    }

    /** Fills the coordinates of {@code own} from points of the {@link #plain} factors, which have the same centres. */
    default void fromPlain(Points plain, Points own, int c, int p) {
        for (int k = c; k < c + dimension(); k++) {
            System.arraycopy(plain.coordinates[k], 0, own.coordinates[k], 0, plain.size());
        }
    }

    /** That many real lines, and then one more factor. */
    static List<Transform> realsAnd(int reals, Transform last) {
        return Stream.concat(Collections.nCopies(reals, new RealLine()).stream(), Stream.of(last))
                .toList();
    }

    /** Moves one centre to {@code value}, for a coordinate that counts in units of {@code 1 / perUnit}. */
    static void moveCentre(Points points, int coordinate, double value, double perUnit, double[] position) {
        if (Double.isFinite(value)) {
            position[coordinate] -= (value - points.centres[coordinate]) * perUnit;
            points.centres[coordinate] = value;
        }
    }

    static boolean allFinite(double[] values, int from, int count) {
        return Arrays.stream(values, from, from + count).allMatch(Double::isFinite);
    }
}
