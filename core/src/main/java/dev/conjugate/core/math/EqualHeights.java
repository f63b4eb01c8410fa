package dev.conjugate.core.math;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * Finds the two values of a kernel variable T that leave a given probability outside them, and at which an increasing
 * function X of T has the same density. Newton's method on both at once takes about six tails.
 *
 * @param logStretch log dX/dT
 * @param stretchSlope the derivative of that
 */
public record EqualHeights(LogitBeta law, DoubleUnaryOperator logStretch, DoubleUnaryOperator stretchSlope) {

    private static final int MAX_STEPS = 10;

    /** The error after a step is about the square of the step. */
    private static final double LAST_STEP = 1e-8;

    /** The lower and the upper value; empty unless the steps converge with the peak between the two. */
    public Optional<double[]> solve(double outside) {
        // To first order in the skew, the ends are those of the central interval, moved by this.
        double shift = (law.asymmetry() / 3 - stretchSlope.applyAsDouble(0)) / law.curvature();
        double lower = shift + new TailInverse(law, outside / 2, 1).firstGuess();
        double upper = shift - new TailInverse(law, outside / 2, -1).firstGuess();
        for (int step = 0; step < MAX_STEPS; step++) {
            LogitBeta.Point low = law.point(lower);
            LogitBeta.Point high = law.point(upper);
            double rise = low.slope() - stretchSlope.applyAsDouble(lower);
            double fall = stretchSlope.applyAsDouble(upper) - high.slope();
            if (!(rise > 0 && fall > 0)) {
                break;
            }
            double logOutside = Logs.sum(law.logTail(low, 1), law.logTail(high, -1));
            double excess = logOutside - Math.log(outside);
            double tilt = (high.deviance() - low.deviance())
                    + (logStretch.applyAsDouble(upper) - logStretch.applyAsDouble(lower));
            double atLower = Math.exp(law.logDensity(low) - logOutside);
            double atUpper = Math.exp(law.logDensity(high) - logOutside);
            double determinant = atLower * fall + atUpper * rise;
            double lowerStep = -(excess * fall + atUpper * tilt) / determinant;
            double upperStep = (excess * rise - atLower * tilt) / determinant;
            lower += lowerStep;
            upper += upperStep;
            if (Math.abs(lowerStep) + Math.abs(upperStep) < LAST_STEP * Math.min(law.width(), upper - lower)) {
                return Optional.of(new double[] {lower, upper});
            }
        }
        return Optional.empty();
    }
}
