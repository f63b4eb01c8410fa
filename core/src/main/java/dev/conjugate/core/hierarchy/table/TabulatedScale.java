package dev.conjugate.core.hierarchy.table;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Relief;
import dev.conjugate.core.math.Logs;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;

/** The law of a scale whose log is in a {@link ScaleTable}. */
public final class TabulatedScale implements Continuous {
    private static final long serialVersionUID = 1L;

    private final ScaleTable table;
    private final transient Lazy<ScaleDraws> draws;
    private final transient Lazy<Relief> relief = new Lazy<>(this::survey);
    private final transient Lazy<Double> logMean = new Lazy<>(this::logMean);
    private final transient Lazy<Double> logVariance = new Lazy<>(this::logVariance);

    public TabulatedScale(ScaleTable table) {
        this.table = table;
        draws = new Lazy<>(() -> new ScaleDraws(table.logScale()));
    }

    private Object readResolve() {
        return new TabulatedScale(table);
    }

    public ScaleTable table() {
        return table;
    }

    private static double log(double x) {
        return Math.log(Math.max(0, x));
    }

    @Override
    public double logDensity(double x) {
        if (x == 0 && table.logScale().decay(true) == 1) {
            return table.logScale().logDensity(table.logScale().from())
                    - table.logScale().from();
        }
        if (x == 0 && logDensity(Double.MIN_VALUE) > logDensity(2 * Double.MIN_VALUE)) {
            // The peak is among the values that round to 0.
            return Double.POSITIVE_INFINITY;
        }
        return x <= 0 ? Double.NEGATIVE_INFINITY : table.logScale().logDensity(log(x)) - log(x);
    }

    @Override
    public double cumulativeProbability(double x) {
        return table.logScale().below(log(x));
    }

    @Override
    public double survivalProbability(double x) {
        return table.logScale().above(log(x));
    }

    @Override
    public double logCumulativeProbability(double x) {
        return table.logScale().logTail(log(x), true);
    }

    @Override
    public double logSurvivalProbability(double x) {
        return table.logScale().logTail(log(x), false);
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return Math.exp(table.logScale().quantileBelow(p));
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return Math.exp(table.logScale().quantileAbove(p));
    }

    @Override
    public double getMean() {
        return Math.exp(logMean.get());
    }

    @Override
    public double standardDeviation() {
        return Math.exp(0.5 * logVariance.get());
    }

    private double logMean() {
        return table.tailIndex() > 1 ? table.logMean(t -> t, 1) : Double.POSITIVE_INFINITY;
    }

    private double logVariance() {
        if (table.tailIndex() <= 2) {
            return Double.POSITIVE_INFINITY;
        }
        double centre = logMean.get();
        return table.logMean(t -> 2 * (Math.max(t, centre) + Logs.complement(-Math.abs(t - centre))), 2);
    }

    @Override
    public OptionalDouble mode() {
        return relief.get().mode();
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return relief.get().region(level);
    }

    /** Leaves out the plateau next to 0, where rounding would make false peaks. */
    private Relief survey() {
        double atZero = logDensity(0);
        DoubleStream rungs = table.logScale().panels().stream()
                .flatMapToDouble(cell -> DoubleStream.of(cell.from, cell.from + cell.half, cell.to))
                .map(Math::exp)
                .filter(x -> x > 1e-300 && x < 1e300)
                .distinct()
                .dropWhile(x -> Math.abs(logDensity(x) - atZero) < 1e-6);
        return Relief.of(
                this, List.of(DoubleStream.concat(DoubleStream.of(0, 0), rungs).toArray()));
    }

    @Override
    public double getSupportLowerBound() {
        return 0;
    }

    @Override
    public double getSupportUpperBound() {
        return Double.POSITIVE_INFINITY;
    }

    /** Writes draws of the log of the scale. */
    void fillLogs(UniformRandomProvider rng, double[] out, int count) {
        draws.get().fill(rng, out, count);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        fillLogs(rng, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = Math.exp(out[i]);
        }
    }
}
