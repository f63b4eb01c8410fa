package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.LowParts;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;

/**
 * The count, mean and centred sum of squares of some values.
 *
 * <p>Values are summed in blocks about each block's first value, which needs no division, and blocks are pooled
 * about their means. So the result keeps its digits at any offset, and is exactly 0 for identical values.
 */
public final class Moments extends Value implements Summary<Moments> {
    private static final long serialVersionUID = 1L;

    /** Cancellation within a block loses at most this factor of accuracy. */
    private static final int BLOCK = 1024;

    /** The values of an array are summed this many at a time. */
    private static final int SPAN = 24 * 1024;

    /** If centring takes more than this share of a span's squares, its first value was wild, and it is summed again about its mean. */
    private static final double MOST_CANCELLED = 0.99;

    /** A block of values this near to its first cannot overflow. */
    private static final double REACH = 1e150;

    /** Two different doubles above this size differ by enough that the square does not underflow. */
    private static final double TINY = 1e-130;

    private final long count;
    private final Centre centre;
    private final double sumOfSquares;

    private Moments(long count, Centre centre, double sumOfSquares) {
        if (count < 2 && sumOfSquares > 0) {
            throw Checks.failure("sumOfSquares", "0 for fewer than two values", sumOfSquares);
        }
        this.count = count;
        this.centre = centre;
        this.sumOfSquares = sumOfSquares;
    }

    @JsonCreator
    public static Moments restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new Moments(
                        s.count("count"),
                        Centre.checked(s.number("mean"), s.number("meanLow")),
                        s.nonNegative("sumOfSquares")));
    }

    /** The moments of these values. */
    public static Moments of(double... values) {
        var all = new Accumulator();
        all.addAll(values);
        return all.summary();
    }

    /** The moments of n values with this mean and standard deviation (divisor n - 1). */
    public static Moments ofSample(double mean, long n, double sampleSd) {
        var all = new Accumulator();
        all.add(mean, n, sampleSd);
        return all.summary();
    }

    /** Summarises a stream with one value per element. */
    public static <T> Collector<T, ?, Moments> collector(ToDoubleFunction<T> x) {
        return Reducer.collector(Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row)));
    }

    public long count() {
        return count;
    }

    /** NaN if there are no values. */
    public double mean() {
        return count == 0 ? Double.NaN : centre.high();
    }

    /** The rounding error of {@link #mean()}. */
    public double meanLow() {
        return centre.low();
    }

    /** The sum of (x - mean)^2. It is 0 only if all values are equal, even where the squares underflow. */
    public double sumOfSquares() {
        return sumOfSquares;
    }

    /** The moments after adding a constant to every value. */
    public Moments shift(double constant) {
        double step = centre.low() + Checks.finite("constant", constant);
        return new Moments(count, new Centre(centre.high() + step, LowParts.ofSum(centre.high(), step)), sumOfSquares);
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("count", count, "mean", centre.high(), "meanLow", centre.low(), "sumOfSquares", sumOfSquares);
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    /** Takes rows one at a time. */
    public static final class Accumulator implements Reducer<Moments> {
        private long count;
        private final RunningMean centre = new RunningMean();
        private final Sum squares = Sum.create();

        // The open block. Its origin is NaN until a value has set it.
        private double origin = Double.NaN;
        private int pending;
        private double evenSum;
        private double evenSquares;
        private double oddSum;
        private double oddSquares;

        public void add(double x) {
            double deviation = x - origin;
            if (fitsBlock(deviation)) {
                // Alternating between two sets of sums lets the processor overlap the additions.
                if ((pending++ & 1) == 0) {
                    evenSum += deviation;
                    evenSquares += deviation * deviation;
                } else {
                    oddSum += deviation;
                    oddSquares += deviation * deviation;
                }
            } else {
                pool(1, Checks.finite("x", x), 0, 0);
                // Close to overflow or underflow no block is opened, so every value gets these checks.
                boolean roomy = count < Long.MAX_VALUE - BLOCK && squares.getAsDouble() < REACH * REACH;
                origin = roomy && keepsSpread(x, squares.getAsDouble()) ? x : Double.NaN;
            }
        }

        /**
         * The same sums as {@link #add(double)} makes, but the two sets swap places and there is no branch between them.
         * That suits a table's rows, which go to the accumulators of many groups in an order that cannot be predicted.
         */
        private void addRow(double x) {
            double deviation = x - origin;
            if (fitsBlock(deviation)) {
                double sum = evenSum + deviation;
                double sumOfSquares = evenSquares + deviation * deviation;
                evenSum = oddSum;
                evenSquares = oddSquares;
                oddSum = sum;
                oddSquares = sumOfSquares;
                pending++;
            } else {
                add(x);
            }
        }

        private boolean fitsBlock(double deviation) {
            return Math.abs(deviation) <= REACH && pending < BLOCK;
        }

        public void add(double x, long repeat) {
            add(x, 1, 0, repeat);
        }

        /** Adds n values with mean x. Their standard deviation has the divisor n - 1, and is ignored if n is 1. */
        public void add(double x, long n, double sampleSd) {
            add(x, n, sampleSd, 1);
        }

        public void add(double x, long n, double sampleSd, long repeat) {
            if (n == 1 && repeat == 1) {
                addRow(x);
                return;
            }
            Checks.positive("n", n);
            long values = Rows.total("n", 0, n, repeat);
            if (n > 1 && Double.isNaN(sampleSd)) {
                throw new InvalidValueException("sample_sd", "is needed when n is above 1, and n was " + n);
            }
            double sd = n == 1 ? 0 : Checks.nonNegative("sample_sd", sampleSd);
            pool(values, Checks.finite("x", x), 0, Rows.keptPositive((values - repeat) * sd * sd, sd));
        }

        /** Adds each value, faster than one by one. If one is refused, those before it have been added. */
        public void addAll(double[] values) {
            int whole = values.length & -4;
            int start = 0;
            while (start < whole) {
                int end = start + Math.min(SPAN, whole - start);
                addSpan(values, start, end);
                start = end;
            }
            addEach(values, whole, values.length);
        }

        private void addSpan(double[] values, int start, int end) {
            int size = end - start;
            ShiftedSums sums = ShiftedSums.of(values, start, end, values[start]);
            double offset = sums.sum() / size;
            if (sums.sum() * offset > MOST_CANCELLED * sums.squares()) {
                sums = ShiftedSums.of(values, start, end, sums.origin() + offset);
            }
            if (Double.isFinite(sums.squares()) && keepsSpread(sums.origin(), sums.squares())) {
                poolBlock(size, sums.origin(), sums.sum(), sums.squares());
            } else {
                addEach(values, start, end); // the slow path names a bad value, and keeps a tiny spread
            }
        }

        /** Whether a block about this origin is sure to leave a positive sum of squares if the values differ. */
        private static boolean keepsSpread(double origin, double squares) {
            return squares > TINY * TINY || Math.abs(origin) > TINY;
        }

        private void addEach(double[] values, int start, int end) {
            for (int i = start; i < end; i++) {
                add(values[i]);
            }
        }

        @Override
        public void include(Moments summary) {
            pool(summary.count, summary.centre.high(), summary.centre.low(), summary.sumOfSquares);
        }

        @Override
        public Moments summary() {
            close();
            return new Moments(count, new Centre(centre.high(), centre.low()), squares.getAsDouble());
        }

        private void close() {
            int values = pending;
            double first = origin;
            pending = 0;
            origin = Double.NaN;
            if (values > 0) {
                poolBlock(values, first, evenSum + oddSum, evenSquares + oddSquares);
                evenSum = 0;
                oddSum = 0;
                evenSquares = 0;
                oddSquares = 0;
            }
        }

        private void poolBlock(int values, double first, double sum, double sumOfSquares) {
            double offset = sum / values;
            pool(values, first, offset, Math.max(0, sumOfSquares - sum * offset));
        }

        private void pool(long values, double meanHigh, double meanLow, double within) {
            close();
            if (values == 0) {
                return;
            }
            long total = Rows.total("n", count, values, 1);
            double distance = centre.distanceTo(meanHigh, meanLow);
            double weighted = (double) count / total * values * distance;
            double gain = within + Rows.keptPositive(weighted * distance, weighted);
            Rows.finiteSum("the squared deviations of x", squares.getAsDouble() + gain);
            squares.add(gain);
            centre.pool((double) count, meanHigh, meanLow, (double) values);
            count = total;
        }
    }
}
