package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.LowParts;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/**
 * The count, means and centred cross products of rows of several numbers. For a regression, a row is the predictors
 * and then the response.
 *
 * <p>The cross products are held by their triangular root, with twice the digits of a double, since collinear columns
 * lose many of them.
 */
public final class Scatter extends Value implements Summary<Scatter> {
    private static final long serialVersionUID = 1L;

    private final long count;
    private final List<Centre> centres;
    private final double[][] root;

    /** Null only while a summary serialised by version 0.1.0 is being read. */
    private final double @Nullable [][] rootLow;

    private Scatter(long count, double[] mean, double[] meanLow, double[][] root, double[][] rootLow) {
        this.count = count;
        this.centres = IntStream.range(0, mean.length)
                .mapToObj(j -> Centre.checked(mean[j], meanLow[j]))
                .toList();
        this.root = root;
        this.rootLow = rootLow;
    }

    @JsonCreator
    public static Scatter restore(Map<String, ?> state) {
        return SavedState.read(state, s -> {
            double[] mean = s.vector("mean");
            double[] meanLow = Triangular.checkedCopy("meanLow", s.vector("meanLow"), mean.length);
            double[][] root = Triangular.checkedCopy("root", s.matrix("root"), mean.length);
            return new Scatter(
                    s.count("count"),
                    mean,
                    meanLow,
                    root,
                    Triangular.checkedSquare("rootLow", s.matrix("rootLow"), mean.length));
        });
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
        return Reducer.ofColumns(
                new Accumulator(widthOf(predictors) + 1),
                (all, i) -> all.add(predictors[i], responses[i], 1),
                predictors.length,
                responses.length);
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

    /** The mean of each column; 0 if there are no rows. */
    public double[] mean() {
        return centres.stream().mapToDouble(Centre::high).toArray();
    }

    /** The rounding error of each entry of {@link #mean()}. */
    public double[] meanLow() {
        return centres.stream().mapToDouble(Centre::low).toArray();
    }

    /** The upper triangular R for which R'R is the matrix of centred cross products. */
    public double[][] root() {
        return Triangular.copy(root);
    }

    /** The rounding error of each entry of {@link #root()}. */
    public double[][] rootLow() {
        return rootLow == null ? new double[width()][width()] : Triangular.copy(rootLow);
    }

    /**
     * For a regression, a few rows with the same cross products as the data's rows of [1, predictors, residual]. The
     * residual is the response less this line, and keeps its digits however close the line is.
     *
     * @param coefficients one for each predictor, after the intercept if the line has one
     */
    public double[][] residualRows(double[] coefficients) {
        int last = width() - 1;
        int first = coefficients.length - last;
        if (first != 0 && first != 1) {
            throw new IllegalArgumentException(
                    "there must be " + last + " or " + width() + " coefficients, but were " + coefficients.length);
        }
        double[] weights = new double[width()];
        Arrays.setAll(weights, j -> j < last ? -coefficients[first + j] : 1);
        double[][] centred = root();
        double[][] centredLow = rootLow();
        for (int i = 0; i <= last; i++) {
            centred[i][last] = Sum.ofProducts(weights, centred[i])
                    .addProducts(weights, centredLow[i])
                    .getAsDouble();
        }
        double[] means = mean();
        means[last] = Sum.ofProducts(weights, means)
                .addProducts(weights, meanLow())
                .add(first == 1 ? -coefficients[0] : 0)
                .getAsDouble();
        return Triangular.uncentre(centred, means, (double) count);
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("count", count, "mean", mean(), "meanLow", meanLow(), "root", root, "rootLow", rootLow());
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator(width());
    }

    /** Takes rows one at a time, and does not keep the arrays it is given. */
    public static final class Accumulator implements Reducer<Scatter> {
        /** Later rows go through a {@link RowBlock}, which is faster but has half the digits and needs a buffer. */
        private static final long ROWS_BEFORE_BLOCKS = 1024;

        /** Leaves room to square a value and sum the squares of as many rows as a long can count. */
        private static final double LARGEST = 1e144;

        private long count;
        private long singleRows;
        private final double[] means;
        private final double[] meansLow;
        private final CrossProducts products;
        private final double[] scratch;
        private final double[] scratchLow;
        private @Nullable RowBlock block;

        /** For rows of this many values. */
        public Accumulator(int width) {
            if (width < 1) {
                throw new IllegalArgumentException("a row must have at least 1 value, but had " + width);
            }
            means = new double[width];
            meansLow = new double[width];
            products = new CrossProducts(width);
            scratchLow = new double[width];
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
                    throw new InvalidValueException(
                            name,
                            "must be at most " + LARGEST + " in size, but was " + Checks.finite(name, scratch[j])
                                    + ": give the data in another unit");
                }
            }
            requireRoom(repeat);
            if (repeat == 1 && ++singleRows > ROWS_BEFORE_BLOCKS) {
                if (block == null) {
                    block = new RowBlock(scratch.length);
                }
                if (block.addAndIsFull(scratch, means)) {
                    flush();
                }
            } else if (repeat > 0) {
                Arrays.fill(scratchLow, 0);
                pool(repeat);
            }
        }

        @Override
        public void include(Scatter summary) {
            requireWidth(summary.width());
            requireRoom(summary.count);
            if (summary.count > 0) {
                Arrays.setAll(scratch, j -> summary.centres.get(j).high());
                Arrays.setAll(scratchLow, j -> summary.centres.get(j).low());
                pool(summary.count);
                double[][] low = summary.rootLow();
                for (int i = 0; i < low.length; i++) {
                    products.add(summary.root[i].clone(), low[i]);
                }
            }
        }

        @Override
        public Scatter summary() {
            flush();
            double[][] root = new double[scratch.length][];
            double[][] rootLow = new double[scratch.length][];
            products.writeRoot(root, rootLow);
            return new Scatter(count, means, meansLow, root, rootLow);
        }

        private void flush() {
            if (block != null && block.size() > 0) {
                for (int j = 0; j < scratch.length; j++) {
                    scratch[j] = block.origin(j);
                    scratchLow[j] = block.centreColumn(j);
                }
                pool(block.size());
                block.drainInto(products, scratch, scratchLow);
            }
        }

        /** Pools the means with those of more rows, which are in the scratch row, and adds the scatter between the two. */
        private void pool(long rows) {
            double before = (double) count;
            double total = (double) (count + rows);
            double share = (double) rows / total;
            double shareLow = ((double) rows - share * total - LowParts.ofProduct(share, 0, total, 0)) / total;
            double weight = Math.sqrt(share * before);
            double missed = (share * before - weight * weight)
                    + LowParts.ofProduct(share, shareLow, before, 0)
                    - LowParts.ofProduct(weight, 0, weight, 0);
            double weightLow = count == 0 ? 0 : missed / (2 * weight);
            for (int j = 0; j < scratch.length; j++) {
                double rough = scratch[j] - means[j];
                double rest = LowParts.ofSum(scratch[j], -means[j]) + (scratchLow[j] - meansLow[j]);
                double distance = rough + rest;
                double distanceLow = LowParts.ofSum(rough, rest);
                moveMean(j, distance * share, LowParts.ofProduct(distance, distanceLow, share, shareLow));
                scratch[j] = distance * weight;
                scratchLow[j] = LowParts.ofProduct(distance, distanceLow, weight, weightLow);
            }
            products.add(scratch, scratchLow);
            count += rows;
        }

        private void moveMean(int j, double step, double stepLow) {
            double rough = means[j] + step;
            double rest = LowParts.ofSum(means[j], step) + (meansLow[j] + stepLow);
            means[j] = rough + rest;
            meansLow[j] = LowParts.ofSum(rough, rest);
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
