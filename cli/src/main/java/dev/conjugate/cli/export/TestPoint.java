package dev.conjugate.cli.export;

import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.problem.LogDensity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A position with our own log density there, against which a translation of the problem can be tested.
 *
 * @param z the unconstrained coordinates
 * @param logDensity of z, with the Jacobian
 * @param logDensityOfValues without it, for a program that has other coordinates
 */
public record TestPoint(List<Double> z, List<Double> values, double logDensity, double logDensityOfValues) {
    private static final double NEAR_OVERFLOW = 1e290;

    /** The centre of the mass, where a wrong constant shows, two points around it, and one where a sampler might start. */
    static List<TestPoint> of(NamedProblem problem) {
        LogDensity density = LogDensity.of(problem.problem());
        var points = new Points(problem.problem().target().support());
        points.resize(1);
        double[] centre = centre(problem.marginals(), points);
        UniformRandomProvider rng = Chunks.stream(1, 0);
        return Stream.of(centre, near(centre, 0.05, rng), near(centre, 1, rng), near(new double[centre.length], 2, rng))
                .map(z -> at(z, density, points))
                .filter(point -> Double.isFinite(point.logDensity)
                        && point.values.stream().allMatch(Double::isFinite))
                .toList();
    }

    private static double[] centre(List<Marginal> marginals, Points points) {
        points.setValues(
                0, marginals.stream().mapToDouble(TestPoint::typicalValue).toArray());
        points.support().toCoordinates(points);
        return Arrays.stream(points.coordinatesAt(0))
                .map(z -> Double.isFinite(z) ? z : 0)
                .toArray();
    }

    /** Means come first, since those of a covariance matrix form one and its medians need not. */
    private static double typicalValue(Marginal marginal) {
        double value = Double.isFinite(marginal.mean())
                ? marginal.mean()
                : marginal.law().map(law -> law.median()).orElse(0.0);
        return Math.abs(value) < NEAR_OVERFLOW ? value : Double.NaN;
    }

    private static double[] near(double[] centre, double reach, UniformRandomProvider rng) {
        return Arrays.stream(centre).map(z -> z + rng.nextDouble(-reach, reach)).toArray();
    }

    private static TestPoint at(double[] z, LogDensity density, Points points) {
        double[] logJacobian = new double[Points.CAPACITY];
        points.setCoordinates(0, z);
        points.support().toValues(points, logJacobian);
        double logDensity = density.at(z);
        return new TestPoint(boxed(z), boxed(density.values(z)), logDensity, logDensity - logJacobian[0]);
    }

    private static List<Double> boxed(double[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }
}
