package dev.conjugate.sampling.math;

/**
 * Linear combinations of columns, one after another, each in as few passes over the block as its terms allow. Terms are added
 * strictly in order, so the bits of a result do not depend on how they fall into passes.
 */
public final class Combination {
    // Terms are held back until there are enough for one pass. The sum so far then becomes the first term.
    // A pass of six terms is at times too long for the JIT to vectorise.
    private static final int PER_PASS = 5;

    private final double[] factors = new double[PER_PASS];
    private final double[][] columns = new double[PER_PASS][];
    private final double[] partial;
    private final double[] filler;
    private final int count;
    private int held;

    /** @param partial an array to work in, which must not be among the columns */
    public Combination(double[] partial, int count) {
        this.partial = partial;
        this.count = count;
        filler = count <= BlockMath.CAPACITY ? BlockMath.ONES : new double[count];
    }

    /** Adds a term to the current combination. */
    public void add(double factor, double[] column) {
        if (factor != 0) {
            if (held == PER_PASS) {
                foldDownTo(1);
            }
            factors[held] = factor;
            columns[held++] = column;
        }
    }

    /** Ends the current combination, and writes it plus {@code offset} to {@code out}, which may be among its columns. */
    public void writeTo(double offset, double[] out) {
        if (held > 1) {
            pad(PER_PASS);
            sumOfFive(offset, out);
        } else {
            pad(1);
            BlockMath.affine(offset, factors[0], columns[0], out, count);
        }
        held = 0;
    }

    /** Ends the current combination, and subtracts half its square from {@code sum}. */
    public void subtractHalfSquareFrom(double[] sum) {
        if (held > 0) {
            foldDownTo(2);
            pad(2);
            subtractHalfSquare(factors[0], columns[0], factors[1], columns[1], sum, count);
            held = 0;
        }
    }

    private void foldDownTo(int terms) {
        if (held > terms) {
            writeTo(0, partial);
            add(1, partial);
        }
    }

    private void pad(int terms) {
        for (int k = held; k < terms; k++) {
            factors[k] = 0;
            columns[k] = filler;
        }
    }

    private void sumOfFive(double offset, double[] out) {
        double a = factors[0];
        double b = factors[1];
        double c = factors[2];
        double d = factors[3];
        double e = factors[4];

        double[] u = columns[0];
        double[] v = columns[1];
        double[] w = columns[2];
        double[] x = columns[3];
        double[] y = columns[4];

        for (int i = 0, n = count; i < n; i++) {
            out[i] = a * u[i] + b * v[i] + c * w[i] + d * x[i] + e * y[i] + offset;
        }
    }

    private static void subtractHalfSquare(double a, double[] x, double b, double[] y, double[] sum, int count) {
        for (int i = 0; i < count; i++) {
            double root = a * x[i] + b * y[i];
            sum[i] -= 0.5 * root * root;
        }
    }
}
