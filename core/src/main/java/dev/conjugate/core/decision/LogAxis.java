package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Lomax;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;

/** The axis of positive laws: y = log x - log(numerator / denominator). */
record LogAxis(double numerator, double denominator) implements Axis {
    static LogAxis around(Continuous reference) {
        if (reference instanceof Gamma gamma) {
            return new LogAxis(gamma.shape(), gamma.rate());
        }
        if (reference instanceof InverseGamma inverse) {
            return new LogAxis(inverse.scale(), inverse.shape());
        }
        double centre = reference instanceof Pareto pareto ? pareto.minimum() : reference.median();
        return new LogAxis(centre > 0 && Double.isFinite(centre) ? centre : 1, 1);
    }

    @Override
    public Axis centredOn(Continuous law) {
        return around(law);
    }

    @Override
    public Chart chart(Continuous law) {
        if (law instanceof Gamma gamma) {
            return shifted(gamma.shape(), Double.POSITIVE_INFINITY, gamma.shape(), gamma.rate());
        }
        if (law instanceof InverseGamma inverse) {
            return shifted(Double.POSITIVE_INFINITY, inverse.shape(), inverse.scale(), inverse.shape());
        }
        if (law instanceof Lomax lomax) {
            return shifted(1, lomax.shape(), lomax.scale(), lomax.shape());
        }
        if (law instanceof Pareto pareto) {
            return new Chart.Exponential(pareto.shape(), coordinate(pareto.minimum()));
        }
        return new PlainChart(law, this);
    }

    /** The chart of X = (above / below) exp(T). */
    private Chart shifted(double a, double b, double above, double below) {
        return new Chart.Shifted(new LogitBeta(a, b), Logs.ratio(above, denominator, below, numerator));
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
        // An x that is nothing beside the amount is raised, since its huge logarithm would cancel.
        double near = Math.max(y, coordinate(Math.abs(amount)) - NOTHING);
        return near + Logs.growth(logStretch(near), amount);
    }

    @Override
    public double times(double y, double logFactor) {
        return y + logFactor;
    }
}
