package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where sums and differences would cancel. The expected values are textbook formulas in mpmath at 150 digits. */
class ExtremeLawsTest {
    @ParameterizedTest
    @CsvSource({
        "BetaNegativeBinomialLaw 3289372831 2 795084970, 3260, -2013232922.695827, -0.0",
        "BetaBinomialLaw 1e10 5e9 1, 5000, -9547638440.161896, -0.0",
        "BetaBinomialLaw 1e15 2e6 0.5, 2500, -42041028.70740109, -0.0",
        "BetaNegativeBinomialLaw 1e-12 1 300, 3000, -9.529502989615217e-14, -29.981798737802027",
        "NegativeBinomial 1e-12 1 1e6, 3000, -5.2347594172575615e-12, -25.975700229253516"
    })
    void bothTailsOfACountLaw(String text, long k, double logBelow, double logAbove) {
        Discrete law = Laws.discrete(text);
        assertClose(law.logCumulativeProbability(k), logBelow, 1e-10);
        assertClose(law.logSurvivalProbability(k), logAbove, 1e-10);
    }

    /** Under a uniform p every count is as likely as any other. */
    @Test
    void aFewFailuresAmongMoreTrialsThanADoubleCounts() {
        long trials = 1L << 62;
        assertClose(BetaBinomialLaw.of(trials, 1, 1).survivalProbability(trials - 3), 3 * 0x1p-62, 1e-12);
    }

    @ParameterizedTest
    @CsvSource({
        "Burr 1e6 3 2, 1.4282375824652315e-06",
        "Burr 1e12 0.001 1e9, 1.000001645753002e-09",
        "Burr 1e9 1e15 1, 1.2825497841866158e-09",
        "Burr 0.02 101 3, 7.178979876918479e+23",
        "Burr 2 1.000001 1, 999.9987663432428"
    })
    void sdOfABurr(String law, double sd) {
        assertClose(Laws.continuous(law).standardDeviation(), sd, 1e-11);
    }

    @Test
    void momentsWhosePartsOverflow() {
        assertClose(BetaBinomialLaw.of(1_000_000_000_000L, 1e300, 1e300).getVariance(), 0.25e12, 1e-14);
        assertClose(BetaNegativeBinomialLaw.of(1e100, 3, 1e100).standardDeviation(), 0.5e200, 1e-14);
    }

    @ParameterizedTest
    @CsvSource({
        "Beta 9 15, 0.4, 0.40000000000004005, 1.511744815254515e-13",
        "Gamma 0.001 2, 1e-30, 1.0000000000001001e-30, 9.346050468471504e-17",
        "InverseGamma 3 2, 0.7, 0.70000000000007, 6.702950982057446e-14",
        "Normal 1 2, -9.0, -8.9999999999991, 6.694793998917148e-19",
        "StudentT 1 0 3, 5.0, 5.0000000000005, 1.4044331652265319e-14",
        "Burr 1.5 4 30, 3.0, 3.0000000000003, 4.6788364505005704e-14",
        "Lomax 3 2, 1.0, 1.0000000000001, 2.9605947323335535e-14",
        "Pareto 3 2, 5.0, 5.0000000000005, 1.9201706891177107e-14",
        "LogLomax 6 3 2, 4.0, 4.0000000000004, 4.663964202608087e-14",
        "FlatPareto 5 2, 1.5, 1.50000000000015, 6.254256372055049e-14"
    })
    void aNarrowInterval(String text, double from, double to, double probability) {
        Continuous law = Laws.continuous(text);
        assertClose(law.probability(from, to), probability, 1e-11);
        assertThat(law.probability(from, from)).isZero();
        for (double x = from; x < to; x = Math.nextUp(x)) {
            assertThat(law.probability(x, Math.nextUp(x))).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Gamma 1e-20 1, 0.5, 5.5977359477616074e-21",
        "Gamma 9e-4 1, 0.01, 0.0036281966137942426",
        "Beta 1e-12 3, 0.1, 9.975850929939945e-13",
        "Beta 1e-40 1e-9, 0.25, 1.0000000010986122e-31"
    })
    void theUpperTailOfATinyShape(String law, double x, double above) {
        assertClose(Laws.continuous(law).survivalProbability(x), above, 1e-12);
    }
}
