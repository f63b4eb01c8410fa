package dev.conjugate.core.summary;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.joint.Triangular;
import dev.conjugate.core.math.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * The count, means and centred cross products of rows of several numbers. For a regression, a row is the predictors
 * and then the response.
 *
 * <p>The cross products are held as the R of a QR decomposition of the centred rows. Forming them would square the
 * condition number, and so lose twice the digits to collinear columns.
 */
public final class Scatter implements Summary<Scatter> {
    private static final long serialVersionUID = 1L;

    private final long count;
    private final List<Centre> centres;
    private final double[][] root;

    private Scatter(long count, List<Centre> centres, double[][] root) {
        this.count = count;
        this.centres = centres;
        this.root = root;
    }

    /** The summary of {@code rows[row][column]}, of which there is at least one. */
    public static Scatter of(double[][] rows) {
        var all = new Accumulator(widthOf(rows));
        for (double[] row : rows) {
            all.add(row);
        }
        return all.summary();
    }

    /** The summary for a regression on {@code predictors[row][column]}, which has no column for the intercept. */
    public static Scatter of(double[][] predictors, double[] responses) {
        var all = new Accumulator(widthOf(predictors) + 1);
        Rows.forEach(i -> all.add(predictors[i], responses[i], 1), predictors.length, responses.length);
        return all.summary();
    }

    /** Summarises a stream with one row of this width per element. */
    public static <T> Collector<T, ?, Scatter> collector(int width, Function<T, double[]> values) {
        return Reducer.collector(() -> new Accumulator(width), (all, row) -> all.add(values.apply(row)));
    }

    private static int widthOf(double[][] rows) {
        if (rows.length == 0) {
            throw new IllegalArgumentException("there must be at least one row, to tell the number of columns");
        }
        return rows[0].length;
    }

    public long count() {
        return count;
    }

    /** The number of values in a row. */
    public int width() {
        return root.length;
    }

    /** The mean of each column; arbitrary if there are no rows. */
    public List<Centre> centres() {
        return centres;
    }

    /** The upper triangular R for which R'R is the matrix of centred cross products. */
    public double[][] root() {
        return Triangular.copy(root);
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator(width());
    }

    @Override
    public String toString() {
        return "Scatter[count=" + count + ", width=" + width() + "]";
    }

    /** Takes rows one at a time, and does not keep the arrays it is given. */
    public static final class Accumulator implements Reducer<Scatter> {
        /** Blocks are faster than single rows, but their buffer is only worth its memory to a large group. */
        private static final long ROWS_BEFORE_BLOCKS = 8192;

        /** Leaves room to square a value and sum the squares of as many rows as a long can count. */
        private static final double LARGEST = 1e144;

        private long count;
        private long singleRows;
        private final Centre.Running[] centres;
        private final double[][] root;
        private final double[] scratch;
        private @Nullable RowBlock block;

        /** For rows of this many values. */
        public Accumulator(int width) {
            if (width < 1) {
                throw new IllegalArgumentException("a row must have at least 1 value, but had " + width);
            }
            centres = new Centre.Running[width];
            Arrays.setAll(centres, j -> new Centre.Running());
            root = new double[width][width];
            scratch = new double[width];
        }

        public void add(double[] row) {
            add(row, 1);
        }

        public void add(double[] row, long repeat) {
            requireWidth(row.length);
            System.arraycopy(row, 0, scratch, 0, row.length);
            addScratch(repeat);
        }

        /** Adds a row of a regression. */
        public void add(double[] predictors, double response, long repeat) {
            requireWidth(predictors.length + 1);
            System.arraycopy(predictors, 0, scratch, 0, predictors.length);
            scratch[predictors.length] = response;
            addScratch(repeat);
        }

        private void addScratch(long repeat) {
            for (int j = 0; j < scratch.length; j++) {
                if (!(Math.abs(scratch[j]) <= LARGEST)) {
                    String name = "value " + (j + 1) + " of the row";
                    throw new IllegalArgumentException(name + " must be at most " + LARGEST + " in size, but was "
                            + Checks.finite(name, scratch[j]) + ": give the data in another unit");
                }
            }
            requireRoom(repeat);
            if (repeat == 1 && ++singleRows > ROWS_BEFORE_BLOCKS) {
                if (block == null) {
                    block = new RowBlock(scratch.length);
                }
                if (block.addAndIsFull(scratch)) {
                    flush();
                }
            } else if (repeat > 0) {
                for (int j = 0; j < scratch.length; j++) {
                    poolColumn(j, scratch[j], 0, repeat);
                }
                absorbBetween(repeat);
            }
        }

        @Override
        public void include(Scatter summary) {
            requireWidth(summary.width());
            requireRoom(summary.count);
            if (summary.count > 0) {
                for (int j = 0; j < scratch.length; j++) {
                    Centre centre = summary.centres.get(j);
                    poolColumn(j, centre.high(), centre.low(), summary.count);
                }
                absorbBetween(summary.count);
                for (double[] row : summary.root()) {
                    Triangular.absorb(root, row);
                }
            }
        }

        @Override
        public Scatter summary() {
            flush();
            return new Scatter(
                    count, Arrays.stream(centres).map(Centre.Running::centre).toList(), Triangular.copy(root));
        }

        private void flush() {
            if (block != null && block.size() > 0) {
                for (int j = 0; j < scratch.length; j++) {
                    poolColumn(j, block.origin(j), block.centreColumn(j), block.size());
                }
                absorbBetween(block.size());
                block.drainInto(root, scratch);
            }
        }

        /** Pools one column's mean, and leaves in the scratch row what its move adds to the scatter. */
        private void poolColumn(int j, double high, double low, long rows) {
            scratch[j] = centres[j].distanceTo(high, low);
            centres[j].pool((double) count, high, low, (double) rows);
        }

        private void absorbBetween(long rows) {
            double weight = Math.sqrt((double) count / (count + rows) * rows);
            for (int j = 0; j < scratch.length; j++) {
                scratch[j] *= weight;
            }
            Triangular.absorb(root, scratch);
            count += rows;
        }

        private void requireRoom(long rows) {
            Rows.total("rows", count + (block == null ? 0 : block.size()), 1, rows);
        }

        private void requireWidth(int width) {
            if (width != scratch.length) {
                throw new IllegalArgumentException("a row must have " + scratch.length + " values, but had " + width);
            }
        }
    }
}
