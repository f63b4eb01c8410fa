package dev.conjugate.core.hierarchy.table;

import java.util.Arrays;

/** A polynomial in x and y, each between -1 and 1, through the values of a smooth function on a Chebyshev grid. */
public final class ChebyshevPatch {
    /** The highest degree. Every grid is part of the one of this degree, whose lines are numbered from 0 to it. */
    public static final int FINEST = 128;

    private static final int COARSEST = 8;
    private static final double[] COSINES = new double[2 * FINEST];

    /** By the base-2 log of the degree. */
    private static final double[][][] TRANSFORMS = new double[Integer.numberOfTrailingZeros(FINEST) + 1][][];

    static {
        Arrays.setAll(COSINES, i -> Math.sin(Math.PI * (FINEST / 2 - Math.min(i, 2 * FINEST - i)) / FINEST));
        Arrays.setAll(TRANSFORMS, power -> transform(1 << power));
    }

    /** A function at the crossing of two lines of the finest grid. */
    @FunctionalInterface
    public interface Samples {
        double at(int xLine, int yLine);
    }

    /** How far a fit may go: the highest degrees, which are powers of 2, and the most samples. */
    public record Limits(int xDegree, int yDegree, int samples) {}

    /** By the degree in y, then in x. */
    private final double[][] terms;

    /** The same without the last terms that are far below the tolerance. */
    private final double[][] weighty;

    private final double xError;
    private final double yError;

    private ChebyshevPatch(double[][] values, double tolerance) {
        double level = values[values.length / 2][values[0].length / 2];
        terms = analyse(analyse(values, level), 0);
        terms[0][0] += level;
        double lastInX = 0;
        double lastInY = 0;
        for (int j = 0; j <= yDegree(); j++) {
            lastInX = Math.max(lastInX, Math.abs(terms[j][xDegree()]) + Math.abs(terms[j][xDegree() - 1]));
        }
        for (int i = 0; i <= xDegree(); i++) {
            lastInY = Math.max(lastInY, Math.abs(terms[yDegree()][i]) + Math.abs(terms[yDegree() - 1][i]));
        }
        xError = lastInX;
        yError = lastInY;
        weighty = trimmed(terms, tolerance / 20);
    }

    private static double[][] trimmed(double[][] terms, double negligible) {
        double[][] rows = new double[terms.length][];
        int count = 1;
        for (int j = 0; j < terms.length; j++) {
            int length = terms[j].length;
            while (length > 1 && Math.abs(terms[j][length - 1]) < negligible) {
                length--;
            }
            rows[j] = Arrays.copyOf(terms[j], length);
            count = length > 1 || !(Math.abs(terms[j][0]) < negligible) ? j + 1 : count;
        }
        return Arrays.copyOf(rows, count);
    }

    /** The place of a line of the finest grid. */
    public static double line(int index) {
        return COSINES[index];
    }

    /** Doubles each degree until its last terms are within the tolerance, or the limits are met. See {@link #error}. */
    public static ChebyshevPatch fit(Samples function, double tolerance, Limits limits) {
        double[][] values = new double[COARSEST + 1][COARSEST + 1];
        for (int j = 0; j <= COARSEST; j++) {
            for (int i = 0; i <= COARSEST; i++) {
                values[j][i] = function.at(i * (FINEST / COARSEST), j * (FINEST / COARSEST));
            }
        }
        while (true) {
            var patch = new ChebyshevPatch(values, tolerance);
            boolean inX = patch.xError > tolerance && patch.xDegree() < limits.xDegree;
            boolean inY = patch.yError > tolerance && patch.yDegree() < limits.yDegree;
            if (!(inX || inY) || 2 * values.length * values[0].length > limits.samples) {
                return patch;
            }
            boolean xFirst = inX && (!inY || patch.xError > patch.yError);
            values = refine(values, function, xFirst ? 2 : 1, xFirst ? 1 : 2);
        }
    }

    private static double[][] refine(double[][] known, Samples function, int xFactor, int yFactor) {
        int xDegree = (known[0].length - 1) * xFactor;
        int yDegree = (known.length - 1) * yFactor;
        double[][] values = new double[yDegree + 1][xDegree + 1];
        for (int j = 0; j <= yDegree; j++) {
            for (int i = 0; i <= xDegree; i++) {
                values[j][i] = i % xFactor == 0 && j % yFactor == 0
                        ? known[j / yFactor][i / xFactor]
                        : function.at(i * (FINEST / xDegree), j * (FINEST / yDegree));
            }
        }
        return values;
    }

    /** The cosine transform of each row less a level, written as a column. */
    private static double[][] analyse(double[][] rows, double level) {
        int degree = rows[0].length - 1;
        int half = degree / 2;
        double[][] cosines = TRANSFORMS[Integer.numberOfTrailingZeros(degree)];
        double[][] columns = new double[degree + 1][rows.length];
        double[] even = new double[half + 1];
        double[] odd = new double[half + 1];
        for (int j = 0; j < rows.length; j++) {
            double[] row = rows[j];
            for (int i = 0; i <= half; i++) {
                even[i] = (row[i] - level) + (row[degree - i] - level);
                odd[i] = row[i] - row[degree - i];
            }
            for (int n = 0; n <= degree; n++) {
                double[] folded = (n & 1) == 0 ? even : odd;
                double[] factors = cosines[n];
                double sum = factors[half] * folded[half];
                double other = 0;
                for (int i = 0; i < half; i += 2) {
                    sum += factors[i] * folded[i];
                    other += factors[i + 1] * folded[i + 1];
                }
                columns[n][j] = sum + other;
            }
        }
        return columns;
    }

    /** What the sum or difference of each pair of mirrored values adds to each term. */
    private static double[][] transform(int degree) {
        double[][] factors = new double[degree + 1][degree / 2 + 1];
        for (int n = 0; n <= degree; n++) {
            for (int i = 0; i <= degree / 2; i++) {
                double share = (n == 0 || n == degree ? 1.0 : 2.0) / (i == 0 || 2 * i == degree ? 2 : 1) / degree;
                factors[n][i] = share * COSINES[n * i * (FINEST / degree) % (2 * FINEST)];
            }
        }
        return factors;
    }

    public int xDegree() {
        return terms[0].length - 1;
    }

    public int yDegree() {
        return terms.length - 1;
    }

    /** The coefficient of T[i](x) T[j](y). */
    public double term(int i, int j) {
        return terms[j][i];
    }

    /** The size of the last terms, which estimates the error. It is NaN if a sample was not finite. */
    public double error() {
        return Math.max(xError, yError);
    }

    public boolean isWorseInX() {
        return xError > yError;
    }

    public double at(double x, double y) {
        return at(slice(y), x);
    }

    /** The same at many points, in loops that the JIT vectorises. */
    public double[] at(double[] xs, double[] ys) {
        int count = xs.length;
        double[][] inX = {new double[count], new double[count]};
        double[][] inY = {new double[count], new double[count]};
        for (int j = weighty.length - 1; j >= 0; j--) {
            Arrays.fill(inX[0], 0);
            Arrays.fill(inX[1], 0);
            for (int i = weighty[j].length - 1; i >= 0; i--) {
                step(weighty[j][i], i == 0 ? 1 : 2, xs, inX[(i + 1) & 1], inX[i & 1]);
            }
            step(0, j == 0 ? 1 : 2, ys, inY[(j + 1) & 1], inY[j & 1]);
            add(inX[0], inY[j & 1]);
        }
        return inY[0];
    }

    /** One step of Clenshaw's recurrence, whose result takes the place of the values from two steps before. */
    private static void step(double term, double factor, double[] xs, double[] next, double[] afterNext) {
        for (int i = 0; i < xs.length; i++) {
            afterNext[i] = (term - afterNext[i]) + factor * xs[i] * next[i];
        }
    }

    private static void add(double[] terms, double[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += terms[i];
        }
    }

    /** The series in x at this y, for {@link #at(double[], double)}. */
    public double[] slice(double y) {
        double[] series = terms[0].clone();
        double before = 1;
        double basis = y;
        for (int j = 1; j < terms.length; j++) {
            double[] row = terms[j];
            for (int i = 0; i < series.length; i++) {
                series[i] += basis * row[i];
            }
            double next = 2 * y * basis - before;
            before = basis;
            basis = next;
        }
        return series;
    }

    /** A Chebyshev series at x. */
    public static double at(double[] series, double x) {
        double next = 0;
        double afterNext = 0;
        for (int n = series.length - 1; n > 0; n--) {
            double here = (series[n] - afterNext) + 2 * x * next;
            afterNext = next;
            next = here;
        }
        return series[0] + (x * next - afterNext);
    }

    /** Adds weight T[n](x) to each {@code sums[n]}, for n up to a degree that is even. */
    public static void addBasis(double x, double weight, double[] sums) {
        // The even and the odd terms follow the same recurrence, and run side by side.
        double factor = 4 * x * x - 2;
        double even = weight;
        double odd = weight * x;
        double evenBefore = weight * factor / 2;
        double oddBefore = odd;
        for (int n = 0; n + 1 < sums.length; n += 2) {
            sums[n] += even;
            sums[n + 1] += odd;
            double evenNext = factor * even - evenBefore;
            double oddNext = factor * odd - oddBefore;
            evenBefore = even;
            oddBefore = odd;
            even = evenNext;
            odd = oddNext;
        }
        sums[sums.length - 1] += even;
    }
}
