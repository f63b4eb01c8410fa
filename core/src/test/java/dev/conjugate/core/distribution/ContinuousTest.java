package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.Effort;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.core.model.BetaBinomial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContinuousTest {
    @Test
    void matchesValuesThatOtherLibrariesMiss() {
        assertThat(Beta.of(200, 2).inverseCumulativeProbability(1e-170))
                .isCloseTo(0.1376587748565965, withinPercentage(1e-11));
        assertThat(Beta.of(1e8, 1e8).cumulativeProbability(0.5)).isEqualTo(0.5);
        assertThat(Beta.of(5, 1).density(1)).isCloseTo(5, within(1e-14));
        assertThat(Gamma.ofShapeRate(0.001, 2.001).median()).isCloseTo(2.6207928077351214e-302, withinPercentage(1e-8));
    }

    @Test
    void quantileInvertsBothTailsAtAnyShape() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(20_000); i++) {
            double a = Laws.shape(rng);
            double b = Laws.shape(rng);
            Tails tails = switch (i % 3) {
                case 0 -> Beta.of(a, b).logitTails();
                case 1 -> Gamma.ofShapeRate(a, b).logTails();
                default -> InverseGamma.ofShapeScale(a, b).logTails();
            };
            double p = i % 2 == 0 ? rng.nextDouble() : Laws.between(rng, i % 4 == 1 ? 1e-14 : 1e-300, 0.5);
            double low = tails.quantileBelow(p);
            double high = tails.quantileAbove(p);
            assertThat(p)
                    .as("case %d: shapes %s and %s", i, a, b)
                    .isBetween(
                            tails.below(Math.nextDown(low)) * (1 - 1e-10), tails.below(Math.nextUp(low)) * (1 + 1e-10))
                    .isBetween(
                            tails.above(Math.nextUp(high)) * (1 - 1e-10),
                            tails.above(Math.nextDown(high)) * (1 + 1e-10));
        }
    }

    /** As the shape goes to 0, P(X > x) tends to shape E1(x), and E1(600) = 4.4099897945098380e-264. */
    @Test
    void farQuantileAtAVanishingShape() {
        assertThat(Gamma.ofShapeRate(1e-12, 1).inverseSurvivalProbability(4.409989794509838e-276))
                .isCloseTo(600, within(1e-9));
    }

    @Test
    void agreesWithCommonsAtOrdinaryShapes() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(1000); i++) {
            double a = Laws.between(rng, 0.7, 2000);
            double b = Laws.between(rng, 0.7, 2000);
            double p = rng.nextDouble(0.0001, 0.9999);
            assertSame(Beta.of(a, b), BetaDistribution.of(a, b), p);
            assertSame(Gamma.ofShapeRate(a, b), GammaDistribution.of(a, 1 / b), p);
            assertSame(StudentT.of(a, 0, 1), TDistribution.of(a), p);
            assertSame(BetaPrime.of(a + 2, b + 2, (b + 2) / (a + 2)), FDistribution.of(2 * a + 4, 2 * b + 4), p);
            assertSame(Pareto.ofShapeMinimum(a, b), ParetoDistribution.of(b, a), p);
            assertSame(Normal.of(a, b), NormalDistribution.of(a, b), p);
        }
    }

    private static void assertSame(Continuous law, ContinuousDistribution peer, double p) {
        double x = law.inverseCumulativeProbability(p);
        double[] actual = {p, 1 - p, law.density(x), law.getMean(), law.getVariance()};
        double[] expected = {
            peer.cumulativeProbability(x),
            peer.survivalProbability(x),
            peer.density(x),
            peer.getMean(),
            peer.getVariance()
        };
        for (int i = 0; i < actual.length; i++) {
            if (Double.compare(actual[i], expected[i]) != 0) {
                assertThat(actual[i]).as("%s, value %d", law, i).isCloseTo(expected[i], withinPercentage(1e-7));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"InverseGamma 7 3", "Lomax 7 2", "Burr 1.7 4 30", "Burr 0.6 1e12 2e12", "FlatPareto 7 2"})
    void momentsAreTheIntegralsOfTheTail(String text) {
        Continuous law = Laws.continuous(text);
        double[] points = IntStream.rangeClosed(-40, 40)
                .mapToDouble(i -> Math.scalb(1.0, i))
                .toArray();
        double mean = Quadrature.integrate(law::survivalProbability, points, 1e-12, 0);
        double square = Quadrature.integrate(x -> 2 * x * law.survivalProbability(x), points, 1e-12, 0);
        assertThat(law.getMean()).isCloseTo(mean, withinPercentage(1e-8));
        assertThat(law.getVariance()).isCloseTo(square - mean * mean, withinPercentage(1e-8));
    }

    @ParameterizedTest
    @CsvSource({
        "StudentT 1 5 1, NaN, NaN",
        "StudentT 2 5 1, 5, Infinity",
        "InverseGamma 1 3, Infinity, Infinity",
        "InverseGamma 2 3, 3, Infinity",
        "BetaPrime 3 1 1, Infinity, Infinity",
        "BetaPrime 3 2 1, 3, Infinity",
        "Lomax 0.5 1, Infinity, Infinity",
        "Burr 2 0.5 1, Infinity, Infinity",
        "LogLomax 9 1 1, Infinity, Infinity",
        "LogStudentT 90 0 1, Infinity, Infinity",
        "Gamma 4 0x1p-700, 0x1p702, 0x1p701",
        "Gamma 4 0x1p700, 0x1p-698, 0x1p-699"
    })
    void momentsAtTheirLimits(String text, String mean, String sd) {
        Continuous law = Laws.continuous(text);
        assertThat(List.of(law.getMean(), law.standardDeviation()))
                .containsExactly(Double.valueOf(mean), Double.valueOf(sd));
    }

    @ParameterizedTest
    @CsvSource({
        "Beta 1 4, 0, 4",
        "Beta 0.5 4, 0, Infinity",
        "Beta 2 0.5, 0, 0",
        "Beta 2 0.5, 1, Infinity",
        "Beta 1 1, 1.5, 0",
        "Gamma 1 3, 0, 3",
        "Gamma 0.5 3, -1, 0",
        "InverseGamma 1 3, 0, 0",
        "BetaPrime 1 6 2, 0, 3",
        "Gamma 1 0.25, 0, 0.25",
        "Burr 1 6 2, 0, 3",
        "Burr 0.5 6 2, 0, Infinity",
        "Pareto 6 2, 2, 3",
        "Pareto 6 2, 1, 0",
        "LogStudentT 5 0 1, 0, Infinity"
    })
    void densityAtAndBeyondTheEnds(String text, double x, double density) {
        assertThat(Laws.continuous(text).density(x)).isCloseTo(density, within(1e-14));
    }

    @ParameterizedTest
    @MethodSource("oneOfEach")
    void supportBoundsAreTheExtremeQuantiles(Continuous law) {
        assertThat(law.inverseCumulativeProbability(0)).isEqualTo(law.getSupportLowerBound());
        assertThat(law.inverseSurvivalProbability(1)).isEqualTo(law.getSupportLowerBound());
        assertThat(law.inverseCumulativeProbability(1)).isEqualTo(law.getSupportUpperBound());
        assertThat(law.cumulativeProbability(law.getSupportLowerBound() - 1)).isZero();
        assertThat(law.survivalProbability(law.getSupportLowerBound())).isOne();
        assertThat(law.cumulativeProbability(Double.POSITIVE_INFINITY)).isOne();
        assertThat(law.density(Double.POSITIVE_INFINITY)).isZero();
        assertThat(law.cumulativeProbability(Double.NaN)).isNaN();
        assertThat(law.probability(law.inverseSurvivalProbability(0.3), law.inverseSurvivalProbability(0.1)))
                .isCloseTo(0.2, within(1e-13));
        assertThatIllegalArgumentException().isThrownBy(() -> law.inverseCumulativeProbability(1.5));
        assertThatIllegalArgumentException().isThrownBy(() -> law.highestDensityRegion(1));
        assertThatIllegalArgumentException().isThrownBy(() -> law.probability(2, 1));
    }

    @ParameterizedTest
    @MethodSource("oneOfEach")
    void isAValue(Continuous law) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(law);
        }
        Continuous copy =
                (Continuous) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(copy).isEqualTo(law).hasSameHashCodeAs(law);
        assertThat(copy.median()).isEqualTo(law.median());
        assertThat(oneOfEach().filter(law::equals)).hasSize(1);
        assertThat(Laws.continuous(law.toString().replaceAll("\\(|, ", " ").replace(")", "")))
                .isEqualTo(law);
    }

    static Stream<Continuous> oneOfEach() {
        return Stream.of(
                        "Beta 90 150",
                        "Beta 3 2",
                        "Gamma 3 2",
                        "InverseGamma 3 2",
                        "Normal 3 2",
                        "Pareto 3 2",
                        "Lomax 3 2",
                        "FlatPareto 3 2",
                        "StudentT 4 3 2",
                        "LogStudentT 4 3 2",
                        "BetaPrime 4 3 2",
                        "Burr 4 3 2",
                        "LogLomax 4 3 2")
                .map(Laws::continuous);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Beta NaN 1 | alpha must be finite, but was NaN",
                "Beta 1 0 | beta must be positive, but was 0",
                "Gamma 1 -2.5 | rate must be positive, but was -2.5",
                "StudentT 3 Infinity 1 | location must be finite, but was Infinity",
                "BetaBinomialLaw -1 1 1 | trials must be at least 0, but was -1",
                "NegativeBinomial 1 1 -1 | failures must be at least 0, but was -1",
                "Dirichlet 1 | the number of categories must be at least 2, but was 1"
            })
    void namesABadParameter(String text, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> Laws.parse(text)).withMessage(message);
    }

    /** A Burr of k = 2 has the mean sqrt(rate) shape B(shape - 1/2, 3/2), and the second moment rate / (shape - 1). */
    @Test
    void aBurrHasTheMomentsOfOrdersBelowShapeTimesK() {
        assertClose(Burr.of(2, 1, 9).getMean(), 1.5 * Math.PI, 1e-14);
        assertClose(Burr.of(2, 2, 9).getVariance(), 9 - Math.pow(0.75 * Math.PI, 2), 1e-13);
        assertThat(Burr.of(2, 1, 9).standardDeviation()).isInfinite();
    }

    @Test
    void shapesWhoseSumOverflowsAreRefused() {
        assertRefused(() -> Beta.of(1e308, 1e308), "alpha + beta must be finite");
        assertRefused(() -> new BetaBinomial(1e308, 1e308), "alpha + beta must be finite");
    }

    @Test
    void anIntervalContainsItsEnds() {
        var interval = new Interval(1, 3);
        assertThat(DoubleStream.of(0.5, 1, 3, 3.5).filter(interval::contains)).containsExactly(1.0, 3.0);
        assertThat(interval.width()).isEqualTo(2);
        assertThat(Normal.of(0, 1).probability(2, 2)).isZero();
    }

    @Test
    void anIntervalFarOutInEitherTailKeepsItsProbability() {
        double expected = NormalDistribution.of(0, 1).probability(20, 21);
        assertClose(Normal.of(0, 1).probability(20, 21), expected, 1e-12);
        assertClose(Normal.of(0, 1).probability(-21, -20), expected, 1e-12);
    }

    @Test
    void theTailsOfALawAreItsOwn() {
        Tails tails = Lomax.ofShapeScale(1, 3).tails();
        assertClose(
                new double[] {tails.below(1), tails.above(1), tails.quantileBelow(0.25), tails.quantileAbove(0.25)},
                new double[] {0.25, 0.75, 1, 9},
                1e-14);
        assertThat(LogStudentT.of(StudentT.of(1, 2, 3)).log()).isEqualTo(StudentT.of(1, 2, 3));
    }
}
