package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Roots;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/**
 * The law of exp(Y) for a Student t variable Y: the predictive of log-normal data. It has no finite moment, and its
 * density is unbounded at 0, however little probability lies there.
 */
public final class LogStudentT extends TransformedLaw {
    private static final long serialVersionUID = 1;

    private final StudentT log;

    private LogStudentT(StudentT log) {
        super(log.kernel.a(), log.kernel.b());
        this.log = log;
    }

    /** The law whose logarithm is {@code log}. */
    public static LogStudentT of(StudentT log) {
        return new LogStudentT(log);
    }

    /** The law of log X. */
    public StudentT log() {
        return log;
    }

    @Override
    public double getMean() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.of(0);
    }

    /** The density falls from its pole at 0, and may then rise to a peak: the region has a piece for each. */
    @Override
    public List<Interval> highestDensityRegion(double level) {
        List<Interval> fromZero = Regions.falling(this, level);
        // The turning points solve y^2 + (df + 1) y + df scale^2 = 0, for y = log x - location.
        double half = (log.df() + 1) / 2;
        double product = log.df() * log.scale() * log.scale();
        double far = -half - Math.sqrt(half * half - product);
        if (Double.isNaN(far)) {
            return fromZero;
        }
        double trough = log.toKernel(log.location() + far);
        double peak = log.toKernel(log.location() + product / far);
        double end = kernel.quantileBelow(level);
        double heightAtEnd = logDensityAtKernel(end);
        if (end < trough ? heightAtEnd >= logDensityAtKernel(peak) : heightAtEnd <= logDensityAtKernel(trough)) {
            return fromZero;
        }
        double width = kernel.width();
        DoubleFunction<double[]> cuts = upper -> {
            double height = logDensityAtKernel(upper);
            return new double[] {
                Roots.ofIncreasing(t -> height - logDensityAtKernel(Math.min(t, trough)), trough, 1, 1e3, 1e-15),
                Roots.ofIncreasing(
                        t -> t < trough ? -1 : logDensityAtKernel(t) - height, peak, width, 1e3, 1e-15 * width)
            };
        };
        DoubleUnaryOperator surplus = upper -> {
            double[] at = cuts.apply(Math.max(upper, peak));
            double gap = Math.exp(kernel.logBelow(at[1])) - Math.exp(kernel.logBelow(Math.min(at[0], trough)));
            return (1 - level) - gap - Math.exp(kernel.logAbove(upper));
        };
        double upper = Roots.ofIncreasing(surplus, peak, width, 1e300, 1e-14 * width);
        double[] at = cuts.apply(upper);
        return List.of(new Interval(0, fromKernel(at[0])), new Interval(fromKernel(at[1]), fromKernel(upper)));
    }

    @Override
    double toKernel(double x) {
        return log.toKernel(Math.log(x));
    }

    @Override
    double fromKernel(double t) {
        return Math.exp(log.fromKernel(t));
    }

    @Override
    double logStretch(double t) {
        return log.logStretch(t) + log.fromKernel(t);
    }

    @Override
    double logDensityAtEnd(double x) {
        return x == 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }

    @Override
    double[] parameters() {
        return log.parameters();
    }
}
