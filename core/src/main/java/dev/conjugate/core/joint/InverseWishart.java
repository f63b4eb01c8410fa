package dev.conjugate.core.joint;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.math.Triangular;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The inverse-Wishart law of a d by d covariance matrix C, whose density is proportional to
 * {@code det(C)^-((df + d + 1) / 2) exp(-trace(scale C^-1) / 2)}.
 */
public final class InverseWishart implements Serializable {
    private static final long serialVersionUID = 1L;

    private final double df;
    private final double[][] root;

    private InverseWishart(double df, double[][] root) {
        this.df = Wishart.checkedDf(df, root.length);
        this.root = root;
    }

    /** The law whose scale matrix is R'R, for an upper triangular R with a positive diagonal. */
    public static InverseWishart ofRoot(double df, double[][] root) {
        return new InverseWishart(df, Triangular.checkedFullRank(root));
    }

    /** The law of one variance. */
    public InverseGamma diagonal(int index) {
        double length = Triangular.columnLength(root, index);
        return InverseGamma.ofShapeScale((df - (root.length - 1)) / 2, 0.5 * length * length);
    }

    /** The mean of an entry: scale / (df - d - 1). Unless df is above d + 1, it is infinite or, off the diagonal, NaN. */
    public double mean(int row, int column) {
        if (df <= root.length + 1) {
            return row == column ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        return scale(row, column) / (df - (root.length + 1));
    }

    /** The sd of an entry. It is infinite unless df is above d + 3, and NaN if the mean is not finite. */
    public double standardDeviation(int row, int column) {
        double excess = df - root.length;
        if (excess <= 3) {
            return excess > 1 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        double diagonals = Triangular.columnLength(root, row) * Triangular.columnLength(root, column);
        return Math.hypot(Math.sqrt(1 + 1 / excess) * scale(row, column), Math.sqrt(1 - 1 / excess) * diagonals)
                / ((excess - 1) * Math.sqrt(excess - 3));
    }

    private double scale(int row, int column) {
        return Arrays.stream(root).mapToDouble(r -> r[row] * r[column]).sum();
    }

    /**
     * Draws covariance matrices, and with each a Normal vector of mean 0 and that covariance.
     *
     * @param covariances receives {@code [entry][draw]}, for the entries on and above the diagonal, row by row
     * @param normals receives {@code [coordinate][draw]}
     */
    public void fill(UniformRandomProvider rng, double[][] covariances, double[][] normals, int count) {
        int size = root.length;
        // The output columns first hold the random numbers, which each draw then overwrites.
        Normal standard = Normal.of(0, 1);
        for (int i = 0, entry = 0; i < size; i++) {
            standard.fill(rng, normals[i], count);
            for (int j = i; j < size; j++, entry++) {
                Continuous law = i == j ? Gamma.ofShapeRate((df - (size - 1 - i)) / 2, 0.5) : standard;
                law.fill(rng, covariances[entry], count);
            }
        }
        double[][] bartlett = new double[size][size];
        double[][] factor = new double[size][size];
        double[] z = new double[size];
        for (int draw = 0; draw < count; draw++) {
            for (int i = 0, entry = 0; i < size; i++) {
                z[i] = normals[i][draw];
                for (int j = i; j < size; j++, entry++) {
                    bartlett[i][j] = i == j ? Math.sqrt(covariances[entry][draw]) : covariances[entry][draw];
                }
            }
            solveFactor(bartlett, factor);
            for (int i = 0, entry = 0; i < size; i++) {
                normals[i][draw] = Triangular.dot(factor[i], z);
                for (int j = i; j < size; j++, entry++) {
                    covariances[entry][draw] = Triangular.dot(factor[i], factor[j]);
                }
            }
        }
    }

    /** Solves L B' = R' for the lower triangular L. Since B B' is Wishart of unit scale, L L' is the covariance. */
    private void solveFactor(double[][] bartlett, double[][] factor) {
        for (int i = 0; i < root.length; i++) {
            for (int j = i; j >= 0; j--) {
                double rest = root[j][i];
                for (int k = j + 1; k <= i; k++) {
                    rest -= factor[i][k] * bartlett[j][k];
                }
                factor[i][j] = rest / bartlett[j][j];
            }
        }
    }
}
