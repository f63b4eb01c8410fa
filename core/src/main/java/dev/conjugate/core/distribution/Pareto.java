package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import java.util.Optional;

/** The Pareto law, with P(X &gt; x) = (minimum / x)^shape from the minimum up. */
public final class Pareto extends HazardLaw {
    private static final long serialVersionUID = 1;

    private final double shape;
    private final double minimum;

    private Pareto(double shape, double minimum) {
        this.shape = shape;
        this.minimum = minimum;
    }

    /** The law with this tail index and least value. */
    public static Pareto ofShapeMinimum(double shape, double minimum) {
        return new Pareto(Checks.positive("shape", shape), Checks.positive("minimum", minimum));
    }

    /** The tail index: moments of this order and above are infinite. */
    public double shape() {
        return shape;
    }

    /** The least value. */
    public double minimum() {
        return minimum;
    }

    /** The law of a value that is uniform between 0 and a draw from this law. */
    public Continuous uniformBelow() {
        return new FlatPareto(this);
    }

    @Override
    public double getMean() {
        return shape > 1 ? minimum * (shape / (shape - 1)) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        return shape > 2 ? minimum / (shape - 1) * Math.sqrt(shape / (shape - 2)) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double getSupportLowerBound() {
        return minimum;
    }

    @Override
    double hazardBetween(double from, double to) {
        return shape * Logs.ratio(to, from);
    }

    @Override
    double atCumulativeHazard(double hazard) {
        return Logs.timesExp(minimum, hazard / shape);
    }

    @Override
    double logHazard(double x) {
        return Logs.ratio(shape, x);
    }

    @Override
    public Optional<Axis> axis() {
        return Optional.of(new LogAxis(minimum, 1, shift -> new Chart.Exponential(shape, shift)));
    }

    @Override
    double[] parameters() {
        return new double[] {shape, minimum};
    }
}
