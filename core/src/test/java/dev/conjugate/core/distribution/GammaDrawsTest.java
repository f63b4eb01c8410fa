package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.math.GammaSqueeze;
import dev.conjugate.core.math.SingleDraws;
import java.util.Arrays;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.junit.jupiter.api.Test;

class GammaDrawsTest {
    /** Marsaglia and Tsang accept a Normal x if log U < x^2 / 2 + d (1 - v + log v), where v = (1 + x / sqrt(9 d))^3. */
    @Test
    void theCostIsThatOfThePaperAndTheBoundIsJustAbove() {
        double d = 5;
        for (double y : new double[] {-0.9, -0.3, -0.05, 0.05, 0.3, 2}) {
            double v = Math.pow(1 + y, 3);
            double cost = -(4.5 * d * y * y + d * (1 - v + Math.log(v)));
            assertClose(SingleDraws.cost(d, y), cost, 1e-9);
            assertThat(SingleDraws.costBound(d, y)).isBetween(cost, cost * (1 + 4 * Math.abs(y)));
        }
    }

    /**
     * Shape 1 has the most rejections, and is where the method for small shapes ends. By the Dvoretzky-Kiefer-Wolfowitz
     * inequality the false-alarm rate is 3e-9 for each kind of draw.
     */
    @Test
    void shapeOneIsExponential() {
        double[] plain = new double[400_000];
        double[] logs = new double[plain.length];
        GammaDraws.fill(Laws.seeded(), 1, 1, plain, plain.length);
        GammaDraws.fillLog(Laws.seeded(), 1, 1, logs, logs.length);
        for (double x : new double[] {0.02, 0.7, 4}) {
            assertThat(DrawsTest.shareBelow(plain, x)).isCloseTo(-Math.expm1(-x), within(0.0051));
            assertThat(DrawsTest.shareBelow(logs, Math.log(x))).isCloseTo(-Math.expm1(-x), within(0.0051));
        }
    }

    /**
     * Neighbours have different shapes, and the blocks are not whole eights.
     * By the same inequality the false-alarm rate is 1e-8.
     */
    @Test
    void eachDrawOfABlockHasItsOwnShape() {
        double[] given = {0.5, 0.25, 40};
        double[] shapes = {1, 1.75, 40.5};
        double[] block = new double[3 * 167];
        Arrays.setAll(block, i -> given[i % 3]);
        double[][] draws = new double[3][167 * 2400];
        double[] out = new double[block.length];
        var squeeze = new GammaSqueeze(Laws.seeded());
        for (int from = 0; from < draws[0].length; from += 167) {
            squeeze.fill(block, 0.5, out, out.length);
            for (int i = 0; i < out.length; i++) {
                draws[i % 3][from + i / 3] = out[i];
            }
        }
        for (int k = 0; k < 3; k++) {
            for (double p : new double[] {0.02, 0.2, 0.5, 0.98}) {
                double x = GammaDistribution.of(shapes[k], 1).inverseCumulativeProbability(p);
                assertThat(DrawsTest.shareBelow(draws[k], x)).isCloseTo(p, within(0.0051));
            }
        }
    }

    @Test
    void theBoundIsFiniteAtTheLargestShape() {
        assertThat(SingleDraws.costBound(Double.MAX_VALUE, SingleDraws.spread(Double.MAX_VALUE)))
                .isLessThan(1e-300);
    }

    @Test
    void aShareNearOneIsTheNearestDouble() {
        assertThat(SingleDraws.share(1, 0.9e-16)).isEqualTo(Math.nextDown(1.0));
        assertThat(SingleDraws.share(1e-300, 4)).isEqualTo(0.25e-300);
    }
}
