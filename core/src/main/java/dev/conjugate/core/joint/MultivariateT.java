package dev.conjugate.core.joint;

import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Triangular;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The multivariate Student t law, whose density in d dimensions is proportional to
 * {@code (1 + (x - location)' scale^-1 (x - location) / df)^-((df + d) / 2)}.
 */
public final class MultivariateT implements Serializable {
    private static final long serialVersionUID = 1L;

    private final double df;
    private final double[] location;
    private final double[][] root;

    private MultivariateT(double df, double[] location, double[][] root) {
        this.df = Checks.positive("df", df);
        this.location = Triangular.checkedCopy("location", location, root.length);
        this.root = root;
    }

    /** The scale is symmetric and positive definite. The covariance is df / (df - 2) times it. */
    public static MultivariateT of(double df, double[] location, double[][] scale) {
        return new MultivariateT(df, location, Triangular.of("scale", scale, location.length));
    }

    /** The law whose scale matrix is R'R, for an upper triangular R with a positive diagonal. */
    public static MultivariateT ofRoot(double df, double[] location, double[][] root) {
        return new MultivariateT(df, location, Triangular.checkedFullRank(root));
    }

    public double df() {
        return df;
    }

    public double[] location() {
        return location.clone();
    }

    public double[][] scale() {
        return Triangular.square(root);
    }

    /** The law of one coordinate. */
    public StudentT marginal(int index) {
        return StudentT.of(df, location[index], Triangular.columnLength(root, index));
    }

    /** The log density, as a product of each whitened coordinate's t law given those before it. */
    public double logDensity(double... x) {
        double[] offset = Triangular.checkedCopy("x", x, location.length);
        Arrays.setAll(offset, i -> offset[i] - location[i]);
        double[] whitened = Triangular.solveTransposed(root, offset);
        double sum = -Triangular.logDeterminant(root);
        double radius = Math.sqrt(df);
        for (int i = 0; i < whitened.length; i++) {
            sum += conditional(i, radius).logDensity(whitened[i]);
            radius = Math.hypot(radius, whitened[i]);
        }
        return sum;
    }

    /** Writes draws to {@code columns[coordinate][0..count)}. */
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        int size = location.length;
        for (int i = 0; i < size; i++) {
            conditional(i, 1).fill(rng, columns[i], count);
        }
        double[] whitened = new double[size];
        for (int draw = 0; draw < count; draw++) {
            double squaredRadius = df;
            for (int j = 0; j < size; j++) {
                whitened[j] = Math.sqrt(squaredRadius) * columns[j][draw];
                squaredRadius += whitened[j] * whitened[j];
                double offset = 0;
                for (int i = 0; i <= j; i++) {
                    offset += root[i][j] * whitened[i];
                }
                columns[j][draw] = location[j] + offset;
            }
        }
    }

    /** The law of a whitened coordinate, where radius^2 is df plus the squares of those before it. */
    private StudentT conditional(int index, double radius) {
        return StudentT.of(df + index, 0, radius / Math.sqrt(df + index));
    }

    @Override
    public String toString() {
        return "MultivariateT[df=" + df + ", location=" + Arrays.toString(location) + ", scale="
                + Arrays.deepToString(scale()) + "]";
    }
}
