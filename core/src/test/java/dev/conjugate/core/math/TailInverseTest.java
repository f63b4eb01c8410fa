package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Laws;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

class TailInverseTest {
    /** The search is only fast while this holds, and no answer would show that it had stopped holding. */
    @Test
    void aFewStepsReachTheQuantile() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < 600; i++) {
            double a = Laws.shape(rng);
            var law = new LogitBeta(a, i % 3 == 0 ? Double.POSITIVE_INFINITY : Laws.shape(rng));
            double p = Laws.between(rng, i % 2 == 0 ? 0.01 : 1e-300, 0.5);
            int side = rng.nextBoolean() ? 1 : -1;
            double t = side * new TailInverse(law, p, side).iterate(Math.min(law.a(), law.b()) > 1 ? 4 : 8);
            assertClose(law.tail(t, side == 1).logProbability(), Math.log(p), 1e-11);
        }
    }

    @Test
    void tooFewStepsGiveNoAnswer() {
        assertThat(new TailInverse(new LogitBeta(2, 3), 1e-9, 1).iterate(1)).isNaN();
    }

    /** For a Gamma of shape a, (X / a)^(1/3) is nearly Normal with mean 1 - 1 / (9 a) and variance 1 / (9 a). */
    @Test
    void theFirstGuessIsThatOfWilsonAndHilferty() {
        double z = NormalDistribution.of(0, 1).inverseCumulativeProbability(0.2);
        for (double a : new double[] {0.25, 7}) {
            var gamma = new LogitBeta(a, Double.POSITIVE_INFINITY);
            assertClose(
                    new TailInverse(gamma, 0.2, -1).firstGuess(),
                    -3 * Math.log(1 - 1 / (9 * a) - z / Math.sqrt(9 * a)),
                    1e-13);
        }
        assertClose(new TailInverse(new LogitBeta(8, 8), 0.2, 1).firstGuess(), z / 2, 1e-14);
        assertClose(new TailInverse(new LogitBeta(0.1, 4), 0.2, -1).firstGuess(), -Math.log(11 / 1.25), 1e-14);
    }

    /** Under Beta(1, b) the upper tail is (1 - x)^b, and under Beta(a, 1) the lower is x^a. */
    @Test
    void bracketingSolvesWhatTheStepsCannot() {
        assertClose(new TailInverse(new LogitBeta(1, 2), 0.04, -1).bracket(), -Math.log(2 * 4), 1e-14);
        var steep = new TailInverse(new LogitBeta(1e-30, 1), 0.3, 1);
        assertClose(steep.solve(), Math.log(0.3) * 1e30, 1e-13);
    }
}
