package dev.conjugate.sampling.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The set on which a density lives, with a map onto it from unconstrained coordinates. */
public final class Support {
    /** The real line; the coordinate is x less a centre. */
    public static final Support REAL = new Support(new RealLine());

    /** The positive numbers; the coordinate is log x. */
    public static final Support POSITIVE = new Support(new HalfLine(0, 1));

    /** The interval from 0 to 1; the coordinate is logit x. */
    public static final Support UNIT = new Support(new Segment(0, 1));

    private record Factor(Transform transform, int firstCoordinate, int firstParameter) {}

    private final List<Factor> factors = new ArrayList<>();
    private final int dimension;
    private final int parameters;

    private Support(Transform... transforms) {
        int coordinate = 0;
        int parameter = 0;
        for (Transform transform : transforms) {
            factors.add(new Factor(transform, coordinate, parameter));
            coordinate += transform.dimension();
            parameter += transform.parameters();
        }
        dimension = coordinate;
        parameters = parameter;
    }

    /** An interval; either end may be infinite. */
    public static Support between(double lower, double upper) {
        if (!(lower < upper)) {
            throw new IllegalArgumentException("upper must exceed lower (" + lower + "), but was " + upper);
        }
        if (Double.isInfinite(upper)) {
            return Double.isInfinite(lower) ? REAL : new Support(new HalfLine(lower, 1));
        }
        return new Support(Double.isInfinite(lower) ? new HalfLine(upper, -1) : new Segment(lower, upper));
    }

    /** The numbers above a positive edge, for power-law tails; the coordinate is log log(x / edge). */
    public static Support beyond(double edge) {
        if (!(edge > 0 && Double.isFinite(edge))) {
            throw new IllegalArgumentException("edge must be positive and finite, but was " + edge);
        }
        return new Support(new BeyondEdge(edge));
    }

    /** That many real parameters. */
    public static Support reals(int count) {
        return product(Collections.nCopies(atLeast(1, "count", count), REAL).toArray(Support[]::new));
    }

    /** Probabilities that sum to 1; coordinate k is the logit of x[k] / (x[k] + x[k + 1] + ...). */
    public static Support simplex(int categories) {
        return new Support(new Simplex(atLeast(2, "categories", categories)));
    }

    /** Locations and then a spread that sets their scale; the coordinates are (location - centre) / sd and log precision. */
    public static Support locationsAndSpread(int locations, Spread spread) {
        return new Support(new LocationsAndSpread(atLeast(0, "locations", locations), spread));
    }

    /**
     * A covariance matrix, whose parameters are its upper triangle row by row. The coordinates follow the
     * lower-triangular W with W'W its inverse, in the order of {@link #lowerIndex}; on the diagonal they are 2 log W.
     */
    public static Support covariance(int variables) {
        return new Support(new Covariance(atLeast(1, "variables", variables), 0));
    }

    /** Means, with coordinates W (mean - centre), and then their {@link #covariance} matrix. */
    public static Support meansAndCovariance(int variables) {
        return new Support(new Covariance(atLeast(1, "variables", variables), variables));
    }

    /**
     * Mu, tau, and a parameter for each group. The link of mu and of the groups is the coordinate of {@code link}, such as
     * {@link #UNIT}. A centred group's coordinate is its link; any other's is its link less mu's, over tau.
     */
    public static Support hierarchy(Support link, List<Boolean> centred) {
        if (link.parameters != 1) {
            throw new IllegalArgumentException("the link must have one parameter, but has " + link.parameters);
        }
        return new Support(new Levels(link.transforms().get(0), List.copyOf(centred)));
    }

    /** The parameters of several supports, one after another. */
    public static Support product(Support... supports) {
        atLeast(1, "the number of supports", supports.length);
        return new Support(Arrays.stream(supports)
                .flatMap(support -> support.transforms().stream())
                .toArray(Transform[]::new));
    }

    /** The position of an entry when a lower triangle is listed row by row. */
    public static int lowerIndex(int row, int column) {
        return row * (row + 1) / 2 + column;
    }

    /** The part of this support, {@link #POSITIVE} or one {@link #beyond} an edge, that lies beyond another edge. */
    public Support narrowedBeyond(double edge) {
        if (factors.size() == 1 && factors.get(0).transform instanceof BeyondEdge current) {
            return beyond(Math.max(edge, current.edge()));
        }
        if (!equals(POSITIVE)) {
            throw new IllegalArgumentException("the support " + this + " has no lower edge to move");
        }
        return beyond(edge);
    }

    /**
     * The same set with the coordinates that a user would write, none of which depends on another parameter. A real parameter
     * is its own coordinate. A spread has its log, and a parameter beyond an edge the log of its distance from it. A covariance
     * matrix has its lower Cholesky factor row by row, with logs on the diagonal. Other coordinates stay as they are.
     *
     * @param nonCentred whether all the groups of a {@link #hierarchy} are non-centred; otherwise all are centred
     */
    public Support plain(boolean nonCentred) {
        return new Support(transforms().stream()
                .flatMap(transform -> transform.plain(nonCentred).stream())
                .toArray(Transform[]::new));
    }

    /**
     * Restates points of a {@link #plain} form of this support, whose values are filled, in this support's coordinates. It does
     * not go through the values, which may have rounded to an edge. The result is reused by the next call for those points.
     */
    public Points fromPlain(Points plain) {
        Points own = plain.twin(this);
        factors.forEach(f -> f.transform.fromPlain(plain, own, f.firstCoordinate, f.firstParameter));
        // The Jacobian is that of the plain coordinates, so this one is thrown away.
        toValues(own, plain.scratch(0));
        return own;
    }

    /** The number of unconstrained coordinates. */
    public int dimension() {
        return dimension;
    }

    /** The number of natural values; a simplex has one more than it has coordinates. */
    public int parameters() {
        return parameters;
    }

    /** The bound below a parameter's values, which may be infinite. */
    public double lower(int parameter) {
        return range(parameter).lower();
    }

    /** The bound above a parameter's values, which may be infinite. */
    public double upper(int parameter) {
        return range(parameter).upper();
    }

    private Transform.Range range(int parameter) {
        return factors.stream()
                .filter(f -> parameter < f.firstParameter + f.transform.parameters())
                .map(f -> f.transform.range(parameter - f.firstParameter))
                .findFirst()
                .orElseThrow();
    }

    /** Fills the points' values from their coordinates, and adds the log Jacobian to {@code logDensity}. */
    public void toValues(Points points, double[] logDensity) {
        for (int f = 0; f < factors.size(); f++) {
            Factor factor = factors.get(f);
            factor.transform.toValues(points, factor.firstCoordinate, factor.firstParameter, logDensity);
        }
    }

    /** Fills the points' coordinates from their values: infinite on the edge of the support, and NaN outside it. */
    public void toCoordinates(Points points) {
        factors.forEach(f -> f.transform.toCoordinates(points, f.firstCoordinate, f.firstParameter));
    }

    /** Whether the values lie inside, and neither rounded to an edge nor overflowed. */
    public boolean contains(double[] values) {
        for (int f = 0; f < factors.size(); f++) {
            if (!factors.get(f).transform.contains(values, factors.get(f).firstParameter)) {
                return false;
            }
        }
        return true;
    }

    /** Moves the centres to the first of the points, and rewrites its coordinates, {@code position}, to match. */
    public void recentre(Points points, double[] position) {
        factors.forEach(f -> f.transform.recentre(points, f.firstCoordinate, f.firstParameter, position));
    }

    /** Gives {@code to} the coordinates, about its own centres, of the points of {@code from}, whose values must be filled. */
    public void translate(Points from, Points to) {
        to.resize(from.size());
        for (int c = 0; c < dimension; c++) {
            System.arraycopy(from.coordinates[c], 0, to.coordinates[c], 0, from.size());
        }
        if (!Arrays.equals(from.centres, to.centres)) {
            factors.forEach(f -> f.transform.translate(from, to, f.firstCoordinate, f.firstParameter));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Support that && factors.equals(that.factors));
    }

    @Override
    public int hashCode() {
        return factors.hashCode();
    }

    @Override
    public String toString() {
        return transforms().toString();
    }

    private List<Transform> transforms() {
        return factors.stream().map(Factor::transform).toList();
    }

    private static int atLeast(int least, String name, int value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but was " + value);
        }
        return value;
    }
}
