package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;

/** The axis of Beta laws: y = logit x - log(alpha / beta). */
record LogitAxis(double alpha, double beta) implements Axis {
    @Override
    public Chart chart(Continuous law) {
        Beta own = (Beta) law;
        return new Chart.Shifted(
                new LogitBeta(own.alpha(), own.beta()), Logs.ratio(own.alpha(), beta, own.beta(), alpha));
    }

    @Override
    public double value(double y) {
        return Logs.logistic(logit(y));
    }

    @Override
    public double coordinate(double x) {
        return Logs.ratio(x, beta, 1 - x, alpha);
    }

    @Override
    public double logStretch(double y) {
        return Logs.logisticSlope(logit(y));
    }

    @Override
    public double plus(double y, double amount) {
        double logit = logit(y);
        return y + Logs.growth(-Logs.log1pExp(-logit), amount) - Logs.growth(-Logs.log1pExp(logit), -amount);
    }

    /** The odds are multiplied by factor / (1 - (factor - 1) odds). */
    @Override
    public double times(double y, double logFactor) {
        return y + logFactor - Logs.growth(-logit(y), -Math.expm1(logFactor));
    }

    private double logit(double y) {
        return y + Logs.ratio(alpha, beta);
    }
}
