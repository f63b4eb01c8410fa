package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** The Beta law, with density x^(alpha - 1) (1 - x)^(beta - 1) / B(alpha, beta) between 0 and 1. */
public final class Beta extends TransformedLaw {
    private static final long serialVersionUID = 1;

    private final double logOdds;

    private Beta(double alpha, double beta) {
        super(alpha, beta);
        logOdds = Logs.ratio(alpha, beta);
    }

    /** The law with mean alpha / (alpha + beta). */
    public static Beta of(double alpha, double beta) {
        Checks.finite("alpha + beta", Checks.positive("alpha", alpha) + Checks.positive("beta", beta));
        return new Beta(alpha, beta);
    }

    /** The law with this mean and standard deviation, which must be below sqrt(mean (1 - mean)). */
    public static Beta ofMeanSd(double mean, double sd) {
        double total = Checks.fraction("mean", mean) / Checks.positive("sd", sd) * ((1 - mean) / sd) - 1;
        if (total <= 0) {
            throw Checks.failure("sd", "below sqrt(mean (1 - mean)) (" + Math.sqrt(mean * (1 - mean)) + ")", sd);
        }
        return of(mean * total, (1 - mean) * total);
    }

    /** The law with P(X &le; x1) = p1 and P(X &le; x2) = p2. */
    public static Beta ofQuantiles(double p1, double x1, double p2, double x2) {
        QuantilePair pair = QuantilePair.of(p1, Checks.fraction("x1", x1), p2, Checks.fraction("x2", x2));
        double spread = Logs.ratio(pair.x2(), 1 - pair.x1(), pair.x1(), 1 - pair.x2());
        // Among the laws that meet the first quantile, a larger alpha gives a narrower one.
        DoubleFunction<Beta> meetingFirst = alpha -> new Beta(alpha, QuantilePair.solveShape(beta -> {
            Beta law = new Beta(alpha, beta);
            return law.toKernel(pair.x1()) - law.kernel.quantileBelow(pair.p1());
        }));
        double alpha = QuantilePair.solveShape(a -> spread - pair.spread(meetingFirst.apply(a).kernel));
        return pair.confirm(meetingFirst.apply(alpha));
    }

    /** The shape that counts successes. */
    public double alpha() {
        return kernel.a();
    }

    /** The shape that counts failures. */
    public double beta() {
        return kernel.b();
    }

    @Override
    public double getMean() {
        return alpha() / (alpha() + beta());
    }

    @Override
    public double standardDeviation() {
        double total = alpha() + beta();
        return Math.sqrt(alpha() / total) * Math.sqrt(beta() / total) / Math.sqrt(total + 1);
    }

    @Override
    public double getSupportUpperBound() {
        return 1;
    }

    @Override
    public OptionalDouble mode() {
        if (isUniform() || isUShaped()) {
            return OptionalDouble.empty();
        }
        double rise = Math.max(0, alpha() - 1);
        double fall = Math.max(0, beta() - 1);
        // With neither a rise nor a fall, one shape is 1 and the other makes the density unbounded at its end.
        return OptionalDouble.of(rise + fall > 0 ? rise / (rise + fall) : beta() == 1 ? 0 : 1);
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        if (isUShaped()) {
            Interval gap = Regions.aroundTrough(new ShiftedTails(kernel, 0), this::logDensityAtKernel, level);
            return List.of(new Interval(0, fromKernel(gap.lower())), new Interval(fromKernel(gap.upper()), 1));
        }
        if (alpha() == beta()) {
            return List.of(interval(level));
        }
        if (Math.min(alpha(), beta()) > 1) {
            return regionAroundPeak(level, t -> 1 - 2 * Logs.logistic(t + logOdds));
        }
        return alpha() < beta()
                ? Regions.falling(this, level)
                : List.of(new Interval(inverseSurvivalProbability(Checks.fraction("level", level)), 1));
    }

    private boolean isUniform() {
        return alpha() == 1 && beta() == 1;
    }

    private boolean isUShaped() {
        return alpha() < 1 && beta() < 1;
    }

    /** The law of log(X / (1 - X)), which stays accurate where X itself rounds to 0 or 1. */
    public Tails logitTails() {
        return new ShiftedTails(kernel, logOdds);
    }

    /** Writes draws of log(X / (1 - X)), which are finite even where X would round to 0 or 1. */
    public void fillLogit(UniformRandomProvider rng, double[] out, int count) {
        GammaDraws.fillKernel(rng, kernel, logOdds, out, count);
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return SingleDraws.beta(rng, alpha(), beta());
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        if (Math.min(alpha(), beta()) < GammaDraws.MIN_PLAIN_SHAPE) {
            super.fill(rng, out, count);
            return;
        }
        GammaDraws.fill(rng, alpha(), 1, out, count);
        double[] rest = GammaDraws.scratch(count);
        for (int from = 0; from < count; from += rest.length) {
            int size = Math.min(rest.length, count - from);
            GammaDraws.fill(rng, beta(), 1, rest, size);
            for (int i = 0; i < size; i++) {
                out[from + i] /= out[from + i] + rest[i];
            }
        }
    }

    @Override
    double toKernel(double x) {
        double y = 1 - x;
        double roundedOff = (1 - y) - x;
        return kernel.atOdds(x, y) - (roundedOff == 0 ? 0 : roundedOff / y);
    }

    @Override
    double fromKernel(double t) {
        double odds = Logs.timesExp(alpha() / beta(), t);
        return odds <= 1 ? odds / (1 + odds) : 1 - 1 / (1 + odds);
    }

    @Override
    double logStretch(double t) {
        return Logs.logisticSlope(t + logOdds);
    }

    @Override
    double logDensityAtEnd(double x) {
        return x == 0 ? logPowerAtZero(alpha(), beta()) : logPowerAtZero(beta(), alpha());
    }

    @Override
    public Optional<Axis> axis() {
        return Optional.of(new LogitAxis(alpha(), beta()));
    }

    @Override
    double[] parameters() {
        return new double[] {alpha(), beta()};
    }
}
