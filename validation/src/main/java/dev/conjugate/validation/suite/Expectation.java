package dev.conjugate.validation.suite;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The claim that a bounded function of one parameter has a given mean, tested on independent draws by the empirical
 * Bernstein bound of Maurer and Pontil (2009). The bound holds however skewed the function is.
 */
final class Expectation {
    /** So little lies outside an interval of this mass that a moment may be treated as that of a bounded variable. */
    static final double NEARLY_ALL = 1 - 1e-9;

    /** Fills the function's values, less the mean that is claimed for them. */
    @FunctionalInterface
    private interface Deviations {
        void fill(double[] x, double[] out, int count);
    }

    private final String subject;
    private final int parameter;
    private final Deviations deviations;
    private final double range;
    private final double slack;
    private long count;
    private double sum;
    private double squares;

    private Expectation(String subject, int parameter, Deviations deviations, double range, double slack) {
        this.subject = subject;
        this.parameter = parameter;
        this.deviations = deviations;
        this.range = range;
        this.slack = slack;
    }

    /** That the disjoint intervals hold this mass. */
    static Expectation ofMass(String subject, int parameter, List<Interval> pieces, double mass, double slack) {
        Deviations inside = (x, out, count) -> {
            Arrays.fill(out, 0, count, -mass);
            for (Interval piece : pieces) {
                double lower = piece.lower();
                double upper = piece.upper();
                for (int i = 0; i < count; i++) {
                    // An unpredictable branch is slow, so use sign bits: both differences are positive only inside.
                    out[i] += (double)
                            (~(Double.doubleToRawLongBits(x[i] - lower) | Double.doubleToRawLongBits(upper - x[i]))
                                    >>> 63);
                }
            }
        };
        return new Expectation(subject, parameter, inside, 1, slack);
    }

    /** That a parameter whose values {@link #NEARLY_ALL} lie in {@code span} has its reported mean and sd, if it has an sd. */
    static List<Expectation> ofMoments(Marginal marginal, int parameter, Interval span) {
        double mean = marginal.mean();
        double sd = marginal.sd();
        if (!(sd > 0 && Double.isFinite(sd))) {
            return List.of();
        }
        double slack = 8 * Math.ulp(mean) / sd;
        Deviations standardised = (x, out, count) -> {
            for (int i = 0; i < count; i++) {
                out[i] = (x[i] - mean) / sd;
            }
        };
        Deviations squared = (x, out, count) -> {
            standardised.fill(x, out, count);
            for (int i = 0; i < count; i++) {
                out[i] = out[i] * out[i] - 1;
            }
        };
        return List.of(
                new Expectation(
                        "mean of " + marginal.name(),
                        parameter,
                        standardised,
                        (span.upper() - span.lower()) / sd,
                        slack),
                new Expectation(
                        "sd of " + marginal.name(),
                        parameter,
                        squared,
                        Math.pow(Math.max(span.upper() - mean, mean - span.lower()) / sd, 2),
                        slack));
    }

    void add(Block block) {
        double[] values = block.points().scratch(0);
        deviations.fill(block.points().value(parameter), values, block.size());
        double blockSum = 0;
        double blockSquares = 0;
        for (int i = 0, n = block.size(); i < n; i++) {
            blockSum += values[i];
            blockSquares += values[i] * values[i];
        }
        count += block.size();
        sum += blockSum;
        squares += blockSquares;
    }

    Expectation fork() {
        return new Expectation(subject, parameter, deviations, range, slack);
    }

    void merge(Expectation later) {
        count += later.count;
        sum += later.sum;
        squares += later.squares;
    }

    Optional<Judgement> failure(double alpha) {
        double n = (double) count;
        double mean = sum / n;
        double log = Math.log(4 / alpha);
        double allowed = Math.sqrt(2 * Math.max(0, squares - sum * mean) / (n - 1) * log / n)
                + 7 * range * log / (3 * (n - 1))
                + slack;
        return Math.abs(mean) > allowed
                ? Optional.of(new Judgement(
                        Verdict.FAIL,
                        alpha,
                        allowed,
                        Double.NaN,
                        "the reported " + subject + " does not fit the draws",
                        subject,
                        count,
                        n))
                : Optional.empty();
    }
}
