package dev.conjugate.core.joint;

import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Triangular;
import java.io.Serializable;
import java.util.Arrays;

/**
 * The Wishart law of a d by d precision matrix P, whose density is proportional to
 * {@code det(P)^((df - d - 1) / 2) exp(-trace(scale^-1 P) / 2)} and whose mean is df times the scale.
 */
public final class Wishart implements Serializable {
    private static final long serialVersionUID = 1L;

    private final double df;
    private final double[][] root;

    private Wishart(double df, double[][] root) {
        this.df = checkedDf(df, root.length);
        this.root = root;
    }

    /** The scale is symmetric and positive definite. */
    public static Wishart of(double df, double[][] scale) {
        return new Wishart(df, Triangular.of("scale", scale, scale.length));
    }

    /** The law of the inverse of an inverse-Wishart matrix whose scale is R'R. */
    public static Wishart ofInverseRoot(double df, double[][] root) {
        return new Wishart(df, Triangular.inverse(Triangular.checkedFullRank(root)));
    }

    /** Returns degrees of freedom that give a proper law for matrices of this size. */
    public static double checkedDf(double df, int size) {
        if (!(df > size - 1 && Double.isFinite(df))) {
            throw Checks.failure("df", "finite and above the number of variables less one (" + (size - 1) + ")", df);
        }
        return df;
    }

    public double df() {
        return df;
    }

    public double[][] scale() {
        return Triangular.square(root);
    }

    /** The root of the inverse of the scale. */
    public double[][] inverseRoot() {
        return Triangular.inverse(root);
    }

    public double[][] mean() {
        return Triangular.times(scale(), df);
    }

    /** The law of one entry on the diagonal. */
    public Gamma diagonal(int index) {
        double length = Triangular.columnLength(root, index);
        return Gamma.ofShapeRate(df / 2, 0.5 / (length * length));
    }

    /**
     * The log density at a positive definite matrix. By Bartlett's decomposition its root is B times that of the scale,
     * where B has independent chi variables on the diagonal and standard Normal ones above.
     */
    public double logDensity(double[][] precision) {
        int size = root.length;
        double[][] precisionRoot = Triangular.of("precision", precision, size);
        double sum = -(size + 1) * Triangular.logDeterminant(root);
        for (int i = 0; i < size; i++) {
            double[] bartlett = Triangular.solveTransposed(root, precisionRoot[i]);
            sum += Gamma.ofShapeRate((df - i) / 2, 0.5).logDensity(bartlett[i] * bartlett[i]);
            for (int j = i + 1; j < size; j++) {
                sum -= 0.5 * bartlett[j] * bartlett[j] + Logs.HALF_LOG_2_PI + Math.log(bartlett[i]);
            }
        }
        return sum;
    }

    @Override
    public String toString() {
        return "Wishart[df=" + df + ", scale=" + Arrays.deepToString(scale()) + "]";
    }
}
