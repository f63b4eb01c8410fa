package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;

/** The axis of Beta laws: y = logit x - log(alpha / beta). */
record LogitAxis(double alpha, double beta) implements Axis {
    @Override
    public Axis centredOn(Continuous law) {
        Beta own = (Beta) law;
        return new LogitAxis(own.alpha(), own.beta());
    }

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
        double near = Math.max(-reach(amount) - logit(0), Math.min(y, reach(amount) - logit(0)));
        double logit = logit(near);
        return near + Logs.growth(-Logs.log1pExp(-logit), amount) - Logs.growth(-Logs.log1pExp(logit), -amount);
    }

    /** The odds are multiplied by factor / (1 - (factor - 1) odds). */
    @Override
    public double times(double y, double logFactor) {
        double logChange = Math.max(logFactor, 0) + Logs.complement(-Math.abs(logFactor));
        double near = Math.min(y, reach(Math.expm1(logFactor)) - logit(0));
        double logShare = logChange + logit(near);
        return near + logFactor - (logFactor < 0 ? Logs.log1pExp(logShare) : Logs.complement(Math.min(0, logShare)));
    }

    /** Past this logit the distance to an end is nothing beside the change, and its huge logarithm would only cancel. */
    private static double reach(double change) {
        return NOTHING - Math.min(0, Math.log(Math.abs(change)));
    }

    private double logit(double y) {
        return y + Logs.ratio(alpha, beta);
    }
}
