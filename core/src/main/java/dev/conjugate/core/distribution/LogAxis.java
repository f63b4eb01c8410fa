package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The axis of positive laws: y = log x - log(numerator / denominator).
 *
 * @param shifted on a law's own axis, the law of y plus a given shift
 */
record LogAxis(
        double numerator, double denominator, @Nullable DoubleFunction<Chart> shifted) implements Axis {
    /** The own axis of (numerator / denominator) exp(T), where T is a {@link LogitBeta} with these shapes. */
    static Optional<Axis> of(double numerator, double denominator, double a, double b) {
        return Optional.of(new LogAxis(numerator, denominator, shift -> new Chart.Shifted(new LogitBeta(a, b), shift)));
    }

    static LogAxis around(Continuous law) {
        if (law.axis().orElse(null) instanceof LogAxis own) {
            return own;
        }
        double median = law.median();
        return new LogAxis(median > 0 && Double.isFinite(median) ? median : 1, 1, null);
    }

    @Override
    public Axis centredOn(Continuous law) {
        return around(law);
    }

    @Override
    public Chart chart(Continuous law) {
        return law.axis().orElse(null) instanceof LogAxis own && own.shifted != null
                ? own.shifted.apply(Logs.ratio(own.numerator, denominator, own.denominator, numerator))
                : PlainChart.unlessMixed(law, this);
    }

    @Override
    public double value(double y) {
        return Logs.timesExp(numerator / denominator, y);
    }

    @Override
    public double coordinate(double x) {
        return Logs.ratio(x, denominator, 1, numerator);
    }

    @Override
    public double logStretch(double y) {
        return y + Logs.ratio(numerator, denominator);
    }

    @Override
    public double plus(double y, double amount) {
        // An x far below the amount does not affect the sum. Clamp it, or its huge logarithm would cancel.
        double near = Math.max(y, coordinate(Math.abs(amount)) - Logs.NEGLIGIBLE);
        return near + Logs.growth(logStretch(near), amount);
    }

    @Override
    public double times(double y, double logFactor) {
        return y + logFactor;
    }
}
