package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Logs;

/** The law under which log(X / minimum) is Lomax: a Pareto observation whose index is Gamma. No moment is finite. */
final class LogLomax extends HazardLaw {
    private static final long serialVersionUID = 1;

    private final Lomax log;
    private final double minimum;

    LogLomax(Lomax log, double minimum) {
        this.log = log;
        this.minimum = minimum;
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
    public double getSupportLowerBound() {
        return minimum;
    }

    @Override
    double hazardBetween(double from, double to) {
        return log.shape() * Logs.log1pExp(Logs.ratio(Logs.ratio(to, from), log.scale() + Logs.ratio(from, minimum)));
    }

    @Override
    double atCumulativeHazard(double hazard) {
        return Logs.timesExp(minimum, log.atCumulativeHazard(hazard));
    }

    @Override
    double logHazard(double x) {
        return log.logHazard(Logs.ratio(x, minimum)) - Math.log(x);
    }

    @Override
    double[] parameters() {
        return new double[] {log.shape(), log.scale(), minimum};
    }
}
