package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reusable block of points of one {@link Support}, as a structure of arrays. Each point has unconstrained
 * <em>coordinates</em> and natural <em>values</em>. Values can round to the edge of the support; coordinates and the
 * logarithms offered here do not. Only the first {@link #size()} entries of an array count.
 */
public final class Points {
    /** The number of points in a full block. */
    public static final int CAPACITY = BlockMath.CAPACITY;

    private static final double[] ABSENT = {};

    final double[][] coordinates;
    final double[][] exponentials;
    final double[][] precisionRoots;
    final double[][] values;
    final double[][] logs;
    final double[][] logComplements;
    final double[][] deviations;
    final double[][] links;
    final double[] centres;
    // Only BlockMath.exp works in this array, so its input and output may be any of the other scratch arrays.
    final double[] expScratch = new double[CAPACITY];

    private final Support support;
    private final List<double[]> columns = new ArrayList<>();
    private final List<double[]> scratch = new ArrayList<>();
    private final long[] scratchBits = new long[CAPACITY];
    private @Nullable Points twin;
    private int size;

    /** Points whose location coordinates are measured from zero. */
    public Points(Support support) {
        this(support, new double[support.dimension()]);
    }

    /** Points whose location coordinates are measured from the given centres, one per coordinate. */
    public Points(Support support, double[] centres) {
        this.support = support;
        this.centres = centres.clone();
        coordinates = columns(support.dimension(), this::newColumn);
        values = columns(support.parameters(), this::newColumn);
        exponentials = columns(support.dimension(), () -> ABSENT);
        precisionRoots = columns(support.dimension(), () -> ABSENT);
        deviations = columns(support.dimension(), () -> ABSENT);
        links = columns(support.dimension(), () -> ABSENT);
        logs = columns(support.parameters(), () -> ABSENT);
        logComplements = columns(support.parameters(), () -> ABSENT);
    }

    public Support support() {
        return support;
    }

    public int size() {
        return size;
    }

    public void resize(int size) {
        this.size = Objects.checkIndex(size, CAPACITY + 1);
    }

    /** The natural values of a parameter. */
    public double[] value(int parameter) {
        return values[parameter];
    }

    /** An unconstrained coordinate; each factory of {@link Support} says what its coordinates are. */
    public double[] coordinate(int index) {
        return coordinates[index];
    }

    /** What a location coordinate is measured from. A centre near the mass keeps a large offset from costing digits. */
    public double centre(int coordinate) {
        return centres[coordinate];
    }

    /** The centres of all coordinates. */
    public double[] centres() {
        return centres.clone();
    }

    /** Measures location coordinates from zero again. */
    public void clearCentres() {
        Arrays.fill(centres, 0);
    }

    /** log x, for a parameter on a simplex or beyond an edge; on an interval, x is the fraction of the way along it. */
    public double[] log(int parameter) {
        return offered(logs[parameter], "log");
    }

    /** log(1 - x), for a parameter on an interval. */
    public double[] logComplement(int parameter) {
        return offered(logComplements[parameter], "logComplement");
    }

    /** The exponential of a coordinate that is a logarithm. */
    public double[] exponential(int coordinate) {
        return offered(exponentials[coordinate], "exponential");
    }

    /** 1 / sd for the coordinate of a spread; for those of a covariance matrix, the entry of its inverse factor. */
    public double[] precisionRoot(int coordinate) {
        return offered(precisionRoots[coordinate], "precisionRoot");
    }

    /** For a group of a {@link Support#hierarchy}, its link less that of mu. */
    public double[] deviation(int coordinate) {
        return offered(deviations[coordinate], "deviation");
    }

    /** A working array for the duration of one call. */
    public double[] scratch(int index) {
        while (scratch.size() <= index) {
            scratch.add(new double[CAPACITY]);
        }
        return scratch.get(index);
    }

    /** A working array of integers for the duration of one call. */
    public long[] scratchBits() {
        return scratchBits;
    }

    /** The values of one point. */
    public double[] valuesAt(int point) {
        return row(values, point);
    }

    /** The coordinates of one point. */
    public double[] coordinatesAt(int point) {
        return row(coordinates, point);
    }

    /** Sets the coordinates of one point; {@link Support#toValues} then fills in its values. */
    public void setCoordinates(int point, double[] position) {
        for (int c = 0; c < coordinates.length; c++) {
            coordinates[c][point] = position[c];
        }
    }

    /** Sets the values of one point; {@link Support#toCoordinates} then fills in its coordinates. */
    public void setValues(int point, double[] row) {
        for (int p = 0; p < values.length; p++) {
            values[p][point] = row[p];
        }
    }

    /** Drops a point by moving the last one into its place. */
    public void remove(int point) {
        size--;
        for (int c = 0; c < columns.size(); c++) {
            double[] column = columns.get(c);
            column[point] = column[size];
        }
    }

    /** A block of the same size and centres on another support, kept for the next call. */
    Points twin(Support other) {
        if (twin == null || !twin.support.equals(other)) {
            twin = new Points(other);
        }
        twin.size = size;
        System.arraycopy(centres, 0, twin.centres, 0, centres.length);
        return twin;
    }

    /** A column derived from the coordinates, for a transform to fill. It is made when first asked for. */
    double[] derived(double[][] kind, int index) {
        if (kind[index].length == 0) {
            kind[index] = newColumn();
        }
        return kind[index];
    }

    private double[] newColumn() {
        double[] column = new double[CAPACITY];
        columns.add(column);
        return column;
    }

    private static double[][] columns(int count, Supplier<double[]> column) {
        return Stream.generate(column).limit(count).toArray(double[][]::new);
    }

    private static double[] row(double[][] columns, int point) {
        double[] row = new double[columns.length];
        Arrays.setAll(row, c -> columns[c][point]);
        return row;
    }

    private double[] offered(double[] column, String name) {
        if (column.length == 0) {
            throw new IllegalArgumentException("the support " + support + " has no " + name + " at that index");
        }
        return column;
    }
}
