package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import org.apache.commons.numbers.core.Sum;

/** The axis of laws between 0 and 1: y = logit x - log(alpha / beta). It is the own axis of Beta(alpha, beta). */
record LogitAxis(double alpha, double beta) implements Axis {
    static LogitAxis around(Continuous law) {
        if (law.axis().orElse(null) instanceof LogitAxis own) {
            return own;
        }
        double median = law.median();
        return median > 0 && median < 1 ? new LogitAxis(median, 1 - median) : new LogitAxis(1, 1);
    }

    @Override
    public Axis centredOn(Continuous law) {
        return around(law);
    }

    @Override
    public Chart chart(Continuous law) {
        return law.axis().orElse(null) instanceof LogitAxis own
                ? new Chart.Shifted(
                        law instanceof Beta plain ? plain.kernel.copy() : new LogitBeta(own.alpha, own.beta),
                        Logs.ratio(own.alpha, beta, own.beta, alpha))
                : PlainChart.unlessMixed(law, this);
    }

    @Override
    public double meanGap(Continuous own, Continuous other) {
        if (!(other.axis().orElse(null) instanceof LogitAxis q)) {
            return Axis.super.meanGap(own, other);
        }
        double cross = Sum.ofProducts(new double[] {alpha, -q.alpha}, new double[] {q.beta, beta})
                .getAsDouble();
        return cross / (alpha + beta) / (q.alpha + q.beta);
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

    /** Past this logit, x is so near an end that the change dwarfs the distance. Clamping there avoids cancellation. */
    private static double reach(double change) {
        return Logs.NEGLIGIBLE - Math.min(0, Math.log(Math.abs(change)));
    }

    private double logit(double y) {
        return y + Logs.ratio(alpha, beta);
    }
}
