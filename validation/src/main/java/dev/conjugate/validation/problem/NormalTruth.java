package dev.conjugate.validation.problem;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Normal(locations | mean, (R'R precision)^-1) Gamma(precision). Its pivots are R (locations - mean) sqrt(precision),
 * which are standard Normal, and the log precision.
 */
final class NormalTruth implements Chained {
    private final double[] mean;
    private final double[][] root;
    private final Gamma precision;
    private final Spread spread;
    private final List<Parameter> parameters;

    NormalTruth(List<Marginal> locations, double[] mean, double[][] root, Gamma precision, Spread spread) {
        this.mean = mean;
        this.root = root;
        this.precision = precision;
        this.spread = spread;
        parameters = Stream.concat(
                        locations.stream()
                                .map(marginal -> Parameter.of(
                                        marginal.name(), marginal.law().orElseThrow())),
                        Stream.of(spreadParameter()))
                .toList();
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public List<Pivot> pivots() {
        List<Pivot> pivots = new ArrayList<>();
        for (int j = 0; j < mean.length; j++) {
            String given = j + 1 < mean.length ? " (given the later coefficients)" : "";
            pivots.add(Pivot.standardNormal(parameters.get(j).name() + given, root[j][j] < 0));
        }
        pivots.add(new Pivot(parameters.get(mean.length).name(), precision.logTails(), spread.power() < 0, false));
        return pivots;
    }

    @Override
    public List<Link> links() {
        List<Link> links = new ArrayList<>(List.of(Link.logOf(mean.length, precision)));
        for (int j = mean.length - 1; j >= 0; j--) {
            links.add(Link.normal(j, root[j][j]));
        }
        return links;
    }

    @Override
    public Points newPoints() {
        return new Points(Support.locationsAndSpread(mean.length, spread), Arrays.copyOf(mean, mean.length + 1));
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        int k = mean.length;
        int n = points.size();
        for (int i = 0; i < k; i++) {
            double atCentre = 0;
            for (int j = i; j < k; j++) {
                atCentre += root[i][j] * (points.centre(j) - mean[j]);
            }
            BlockMath.affine(0, atCentre, points.precisionRoot(k), pivots[i], n);
            for (int j = i; j < k; j++) {
                if (root[i][j] != 0) {
                    BlockMath.addMultiple(root[i][j], points.coordinate(j), pivots[i], n);
                }
            }
        }
        System.arraycopy(points.coordinate(k), 0, pivots[k], 0, n);
    }

    @Override
    public double blur() {
        if (mean.length == 0) {
            return 0;
        }
        // Each location is rounded at its typical size: its mean, and its sd, which is large where it is collinear.
        double[][] inverse = Triangular.inverse(root);
        double typicalRoot = Math.sqrt(precision.getMean());
        double[] errors = IntStream.range(0, mean.length)
                .mapToDouble(j -> Math.ulp(Math.abs(mean[j]) * typicalRoot + Triangular.length(inverse[j])))
                .toArray();
        return Arrays.stream(root)
                .mapToDouble(row -> 2
                        * IntStream.range(0, mean.length)
                                .mapToDouble(j -> Math.abs(row[j]) * errors[j])
                                .sum())
                .max()
                .orElseThrow();
    }

    private Parameter spreadParameter() {
        var law = new MappedTails(
                precision.logTails(),
                x -> Math.log(Math.max(x, 0)) / spread.power(),
                log -> Math.exp(log * spread.power()),
                spread.power() < 0);
        double sd = spread == Spread.PRECISION ? precision.standardDeviation() : Double.NaN;
        return Parameter.of(spread.name().toLowerCase(Locale.ROOT), law, 0, Double.POSITIVE_INFINITY, sd);
    }
}
