package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;

import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;

class LogitBetaTest {
    @Test
    void itsLandmarksFollowTheShapes() {
        var law = new LogitBeta(12, 6);
        assertClose(
                new double[] {law.curvature(), law.width(), law.asymmetry(), law.knee()},
                new double[] {4, 0.5, -1 / 3.0, Math.log(13 / 14.0)},
                1e-14);
    }

    /** For whole shapes, P(X <= x) is the chance of at least a successes in a + b - 1 trials. */
    @Test
    void tailsAreBinomialSumsOnBothSidesOfTheSeriesRange() {
        for (int[] shapes : new int[][] {{1, 3}, {75, 149}, {75, 151}, {100, 100}, {60, 4000}}) {
            var law = new LogitBeta(shapes[0], shapes[1]);
            for (double widths = -4; widths <= 4; widths += 0.8) {
                double t = widths * law.width();
                var binomial = BinomialDistribution.of(
                        shapes[0] + shapes[1] - 1, 1 / (1 + Math.exp(-t) * shapes[1] / shapes[0]));
                assertClose(Math.exp(law.logBelow(t)), binomial.survivalProbability(shapes[0] - 1), 1e-12);
                assertClose(Math.exp(law.logAbove(t)), binomial.cumulativeProbability(shapes[0] - 1), 1e-12);
            }
        }
    }
}
