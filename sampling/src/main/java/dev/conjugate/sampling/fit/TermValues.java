package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** The values of terms at some points. Each is computed once, however many coordinates depend on it. */
final class TermValues {
    // In sds. It keeps a chain of products finite.
    private static final double FARTHEST = 1e6;

    /** The mean and sd of each coordinate. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Units(double[] means, double[] sds) {
        static Units of(Cloud cloud) {
            return new Units(
                    Arrays.stream(cloud.columns()).mapToDouble(Columns::mean).toArray(),
                    Arrays.stream(cloud.columns()).mapToDouble(Columns::sd).toArray());
        }
    }

    final Units units;
    final int count;
    private final IntFunction<double[]> coordinates;
    private final IntFunction<double[]> arrays;
    private final Map<Term, double[]> columns = new HashMap<>();
    private int arraysTaken;

    TermValues(Units units, Cloud cloud) {
        this(units, cloud.size(), c -> cloud.columns()[c], unused -> new double[cloud.size()]);
    }

    TermValues(Units units, Points points) {
        this(units, points.size(), points::coordinate, points::scratch);
    }

    private TermValues(Units units, int count, IntFunction<double[]> coordinates, IntFunction<double[]> arrays) {
        this.units = units;
        this.count = count;
        this.coordinates = coordinates;
        this.arrays = arrays;
    }

    double[] coordinate(int index) {
        return coordinates.apply(index);
    }

    /** A working array that no term uses. */
    double[] newArray() {
        return arrays.apply(arraysTaken++);
    }

    double[] column(Term term) {
        double[] column = columns.get(term);
        if (column == null) {
            column = newArray();
            term.fill(this, column, count);
            columns.put(term, column);
        }
        return column;
    }

    void standardise(int coordinate, double[] out) {
        double[] x = coordinate(coordinate);
        double mean = units.means[coordinate];
        double factor = 1 / units.sds[coordinate];
        for (int i = 0; i < count; i++) {
            out[i] = Math.max(-FARTHEST, Math.min((x[i] - mean) * factor, FARTHEST));
        }
    }
}
