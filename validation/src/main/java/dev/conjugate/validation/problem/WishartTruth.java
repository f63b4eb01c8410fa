package dev.conjugate.validation.problem;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Normal-inverse-Wishart, through Bartlett's factors. With W'W the precision matrix and C C' the scale matrix, both
 * lower triangular, W C has standard Normals below its diagonal and chi variables on it, and sqrt(kappa) W (mu - mean) is
 * standard Normal too.
 */
final class WishartTruth implements Chained {
    private final List<Marginal> marginals;
    private final double[] mean;
    private final double kappa;
    private final double df;
    private final double[][] scaleRoot;
    private final int d;
    private final boolean fromValues;

    WishartTruth(List<Marginal> marginals, double[] mean, double kappa, double df, double[][] upperRoot) {
        this.marginals = marginals;
        this.mean = mean;
        this.kappa = kappa;
        this.df = df;
        d = mean.length;
        fromValues = false;
        scaleRoot = new double[d][d];
        for (int j = 0; j < d; j++) {
            for (int i = j; i < d; i++) {
                scaleRoot[i][j] = Math.signum(upperRoot[j][j]) * upperRoot[j][i];
            }
        }
    }

    private WishartTruth(WishartTruth same) {
        marginals = same.marginals;
        mean = same.mean;
        kappa = same.kappa;
        df = same.df;
        scaleRoot = same.scaleRoot;
        d = same.d;
        fromValues = true;
    }

    @Override
    public Truth forValues() {
        return new WishartTruth(this);
    }

    @Override
    public List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        IntStream.range(0, d).forEach(i -> parameters.add(described(marginals.get(i))));
        for (int i = 0; i < d; i++) {
            for (int j = i; j < d; j++) {
                parameters.add(i == j ? described(covariance(i, i)) : offDiagonal(i, j));
            }
        }
        return parameters;
    }

    @Override
    public List<Pivot> pivots() {
        List<Pivot> pivots = new ArrayList<>();
        IntStream.range(0, d).forEach(i -> pivots.add(Pivot.standardNormal(name(marginals.get(i), i), false)));
        for (int i = 0; i < d; i++) {
            for (int j = 0; j < i; j++) {
                pivots.add(Pivot.standardNormal(covariance(j, i).name(), true));
            }

            pivots.add(new Pivot(name(covariance(i, i), i), squaredRoot(i).logTails(), true, i > 0));
        }
        return pivots;
    }

    @Override
    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < d; i++) {
            links.add(Link.logOf(entry(i, i), squaredRoot(i)));
            for (int j = i - 1; j >= 0; j--) {
                links.add(Link.normal(entry(i, j), scaleRoot[j][j]));
            }
        }
        IntStream.range(0, d).forEach(i -> links.add(Link.normal(i, Math.sqrt(kappa))));
        return links;
    }

    /** The law of the square of a diagonal entry of W. */
    private Gamma squaredRoot(int row) {
        return Gamma.ofShapeRate(shape(row), scaleRoot[row][row] * scaleRoot[row][row] / 2);
    }

    @Override
    public Points newPoints() {
        Support support = Support.meansAndCovariance(d);
        return new Points(support, Arrays.copyOf(mean, support.dimension()));
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        int n = points.size();
        for (int i = 0; i < d; i++) {
            BlockMath.affine(0, Math.sqrt(kappa), points.coordinate(i), pivots[i], n);
            for (int j = 0; j <= i; j++) {
                double offset = Math.sqrt(kappa) * (points.centre(j) - mean[j]);
                BlockMath.addMultiple(offset, points.precisionRoot(entry(i, j)), pivots[i], n);
            }
            for (int j = 0; j < i; j++) {
                Arrays.fill(pivots[entry(i, j)], 0, n, 0);
                for (int k = j; k <= i; k++) {
                    BlockMath.addMultiple(scaleRoot[k][j], points.precisionRoot(entry(i, k)), pivots[entry(i, j)], n);
                }
            }
            System.arraycopy(points.coordinate(entry(i, i)), 0, pivots[entry(i, i)], 0, n);
        }
    }

    @Override
    public double blur() {
        double ofMean = IntStream.range(0, d)
                .mapToDouble(i -> 2 * d * Math.ulp(mean[i]) * Math.sqrt(2 * kappa * shape(i)) / scaleRoot[i][i])
                .max()
                .orElseThrow();
        // The entries of a covariance matrix lose twice as many digits to collinearity as its factor does.
        double lostDigits = fromValues ? collinearity() * collinearity() : collinearity();
        return Math.max(ofMean, 2 * Math.ulp(1.0) * lostDigits * Math.sqrt(df));
    }

    /** The largest ratio of a variable's sd to its sd given the earlier ones. */
    private double collinearity() {
        return IntStream.range(0, d)
                .mapToDouble(i -> Triangular.length(scaleRoot[i]) / scaleRoot[i][i])
                .max()
                .orElseThrow();
    }

    private double shape(int row) {
        return (df - d + row + 1) / 2;
    }

    private int entry(int row, int column) {
        return d + Support.lowerIndex(row, column);
    }

    private Marginal covariance(int row, int column) {
        return marginals.get(d + row * d - Support.lowerIndex(row, 0) + column);
    }

    // The unresolved mass here is the probability of a matrix so nearly singular that its rounded entries have no
    // Cholesky factor.
    private Parameter offDiagonal(int i, int j) {
        double typical = Math.sqrt(described(covariance(i, i)).median()
                * described(covariance(j, j)).median());
        return new Parameter(
                covariance(i, j).name(),
                Double.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                typical * scaleRoot[j][i] / Math.hypot(scaleRoot[j][i], scaleRoot[j][j]),
                typical / Math.sqrt(df),
                Math.pow(1e-14 * collinearity() * collinearity(), shape(0)));
    }

    private static Parameter described(Marginal marginal) {
        return Parameter.of(marginal.name(), marginal.law().orElseThrow());
    }

    private static String name(Marginal marginal, int row) {
        return marginal.name() + (row > 0 ? " (given the earlier variables)" : "");
    }
}
