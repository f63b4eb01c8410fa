package dev.conjugate.core.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Effort;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Burr;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.distribution.Lomax;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.LogitBeta;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RankingTest {
    private static void assertDigits(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(2e-9 * expected + 1e-280));
    }

    @ParameterizedTest
    @CsvSource({
        "Beta 121 881, Beta 146 856, 0.04980309238322664, 0.02526593872733973, 0.0003158389269405267",
        "Beta 1001 999001, Beta 1101 998901, 0.014513051877453814, 1.0023476282793782e-4, 2.3496282753782306e-7",
        "Beta 3.5 7.5, Beta 3.5 7.5, 0.5, 0.07605753938126163, 0.07605753938126163",
        "Gamma 219 112, Gamma 68 45, 0.9725600554003752, 0.0025866381681177884, 0.44683266991414955"
    })
    void matchesMpmath(String a, String b, double aBest, double aLoss, double bLoss) {
        Ranking ranking = Ranking.of(List.of(Laws.continuous(a), Laws.continuous(b)), Goal.HIGHEST);
        assertDigits(ranking.probabilityBest(0), aBest);
        assertDigits(ranking.probabilityBest(1), 1 - aBest);
        assertDigits(ranking.expectedLoss(0), aLoss);
        assertDigits(ranking.expectedLoss(1), bLoss);
    }

    @Test
    void threeArmsMatchMpmath() {
        Ranking ranking = Ranking.of(List.of(Beta.of(14, 86), Beta.of(19, 86), Beta.of(6, 24)), Goal.HIGHEST);
        assertDigits(ranking.probabilityBest(0), 0.08417785905360549);
        assertDigits(ranking.probabilityBest(1), 0.3755907811097545);
        assertDigits(ranking.expectedLoss(1), 0.044325416057439136);
        assertDigits(ranking.expectedLoss(2), 0.025277797009820087);
    }

    /** For two Gammas, A > B is an event about one Beta variable. */
    @Test
    void twoGammasOfAnyShape() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(300); i++) {
            double a = Laws.shape(rng);
            double b = Laws.shape(rng);
            LogitBeta kernel = new LogitBeta(a, b);
            double t = kernel.quantileAbove(Laws.between(rng, i % 2 == 0 ? 1e-3 : 1e-100, 0.5));
            double rate = a / b * Math.exp(Math.max(-400, Math.min(400, t)));
            double at = kernel.atOdds(rate, 1);
            List<Gamma> groups = List.of(Gamma.ofShapeRate(a, rate), Gamma.ofShapeRate(b, 1));
            assertDigits(Ranking.of(groups, Goal.HIGHEST).probabilityBest(0), Math.exp(kernel.logAbove(at)));
            assertDigits(Ranking.of(groups, Goal.LOWEST).probabilityBest(0), Math.exp(kernel.logBelow(at)));
        }
    }

    /** The highest of Beta(a[i], 1) variables is Beta(sum, 1), and is variable i in the share a[i] / sum. */
    @ParameterizedTest
    @CsvSource({"3, 0.001, 0.5", "5, 0.001, 1e15", "40, 1e12, 1e15", "1000, 0.01, 100", "5000, 1e6, 2e6"})
    void powerLawsPiledAtEitherEnd(int groups, double least, double most) {
        int size = Math.min(groups, Effort.of(5000));
        UniformRandomProvider rng = Laws.seeded();
        double[] shapes = DoubleStream.generate(() -> Laws.between(rng, least, most))
                .limit(size)
                .toArray();
        double sum = Arrays.stream(shapes).sum();
        Ranking highest =
                Ranking.of(Arrays.stream(shapes).mapToObj(a -> Beta.of(a, 1)).toList(), Goal.HIGHEST);
        Ranking lowest =
                Ranking.of(Arrays.stream(shapes).mapToObj(a -> Beta.of(1, a)).toList(), Goal.LOWEST);
        for (int i = 0; i < size; i++) {
            int own = i;
            double others = size > 50
                    ? sum - shapes[i]
                    : IntStream.range(0, size)
                            .mapToDouble(j -> j == own ? 0 : shapes[j])
                            .sum();
            for (Ranking ranking : List.of(highest, lowest)) {
                assertDigits(ranking.probabilityBest(i), shapes[i] / sum);
                assertDigits(ranking.expectedLoss(i), others / (sum + 1) / (shapes[i] + 1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1, 2", "1e9, 1e-4, 3e-4, 2e-4", "0, 1, 30, 1e-9", "5, 1e-9, 7, 1", "0, 1e-200, 4e-200, 1e-200"})
    void twoNormals(double mean, double sd, double lead, double leaderSd) {
        Normal leader = Normal.of(mean + lead, leaderSd);
        double spread = Math.hypot(sd, leaderSd);
        double z = (leader.getMean() - mean) / spread;
        NormalDistribution standard = NormalDistribution.of(0, 1);
        Ranking ranking = Ranking.of(List.of(Normal.of(mean, sd), leader), Goal.HIGHEST);
        assertDigits(ranking.probabilityBest(0), standard.survivalProbability(z));
        assertDigits(ranking.expectedLoss(1), spread * (standard.density(z) - z * standard.survivalProbability(z)));
    }

    /** Between two alike groups the loss is half of Gini's mean difference. */
    @ParameterizedTest
    @ValueSource(doubles = {1.001, 1.5, 3, 300})
    void heavyTailsWithAFiniteMean(double index) {
        StudentT t = StudentT.of(index, 1e9, 1e-3);
        double logBetas = LogBeta.value(0.5, index - 0.5) - 2 * LogBeta.value(0.5, index / 2);
        assertDigits(
                Ranking.of(List.of(t, t), Goal.LOWEST).expectedLoss(0),
                2e-3 * Math.sqrt(index) / (index - 1) * Math.exp(logBetas));
        Pareto pareto = Pareto.ofShapeMinimum(index, 3);
        assertDigits(
                Ranking.of(List.of(pareto, pareto), Goal.HIGHEST).expectedLoss(1), pareto.getMean() / (2 * index - 1));
    }

    @Test
    void heavyTailsWithoutAMean() {
        Ranking cauchy = Ranking.of(List.of(StudentT.of(1, 0, 1), StudentT.of(1, 50, 1e-3)), Goal.HIGHEST);
        assertDigits(cauchy.probabilityBest(0), Math.atan(1.001 / 50) / Math.PI);
        assertThat(cauchy.expectedLoss(1)).isInfinite();
        assertDigits(
                Ranking.of(List.of(StudentT.of(0.002, 4, 1), StudentT.of(0.5, 4, 9)), Goal.HIGHEST)
                        .probabilityBest(0),
                0.5);

        List<Pareto> groups = List.of(Pareto.ofShapeMinimum(0.001, 1), Pareto.ofShapeMinimum(3, 1));
        double meanOfLowest = 3.001 / 2.001;
        Ranking highest = Ranking.of(groups, Goal.HIGHEST);
        assertDigits(highest.expectedLoss(0), 1.5 - meanOfLowest);
        assertThat(highest.expectedLoss(1)).isInfinite();
        Ranking lowest = Ranking.of(groups, Goal.LOWEST);
        assertDigits(lowest.probabilityBest(0), 0.001 / 3.001);
        assertThat(lowest.expectedLoss(0)).isInfinite();
        assertDigits(lowest.expectedLoss(1), 1.5 - meanOfLowest);

        Ranking frechet =
                Ranking.of(List.of(InverseGamma.ofShapeScale(1, 1), InverseGamma.ofShapeScale(1, 3)), Goal.HIGHEST);
        assertDigits(frechet.probabilityBest(0), 0.25);
        assertThat(frechet.expectedLoss(0)).isInfinite();
    }

    @ParameterizedTest
    @CsvSource({"3, 5, 1.2", "1e12, 2e12, 1.000000000001", "0.01, 400, 1e30"})
    void paretosThatStartApart(double shape, double otherShape, double start) {
        List<Pareto> groups = List.of(Pareto.ofShapeMinimum(shape, 1), Pareto.ofShapeMinimum(otherShape, start));
        double firstHigher = Math.pow(start, -shape) * otherShape / (shape + otherShape);
        assertDigits(Ranking.of(groups, Goal.HIGHEST).probabilityBest(0), firstHigher);
        assertDigits(Ranking.of(groups, Goal.LOWEST).probabilityBest(1), firstHigher);
    }

    @Test
    void probabilitiesOfUnlikeGroupsSumToOne() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(200); i++) {
            int family = i;
            List<Continuous> groups = Stream.generate(() -> RandomLaws.next(rng, family))
                    .limit(2 + i % 7)
                    .toList();
            Ranking ranking = Ranking.of(groups, i % 2 == 0 ? Goal.HIGHEST : Goal.LOWEST);
            assertThat(IntStream.range(0, ranking.size())
                            .mapToDouble(ranking::probabilityBest)
                            .sum())
                    .as("%d: %s", i, groups)
                    .isCloseTo(1, within(1e-9));
            assertThat(IntStream.range(0, ranking.size()).mapToDouble(ranking::expectedLoss))
                    .allMatch(loss -> loss >= 0);
        }
    }

    /** An exponential variable of rate 1 exceeds X with probability E[exp(-X)], and a uniform one with 1 - E[X]. */
    @Test
    void mixedFamilies() {
        assertDigits(
                Ranking.of(List.of(Burr.of(1, 1e15, 1e15), Gamma.ofShapeRate(0.3, 2)), Goal.HIGHEST)
                        .probabilityBest(0),
                Math.pow(2 / 3.0, 0.3));
        Ranking singular =
                Ranking.of(List.of(Pareto.ofShapeMinimum(1, 1).uniformBelow(), Beta.of(3, 0.01)), Goal.LOWEST);
        assertDigits(singular.probabilityBest(0), 3 / 3.01 / 2);
        assertDigits(singular.probabilityBest(1), 1 - 3 / 3.01 / 2);
    }

    @Test
    void refusesLawsThatOverflow() {
        List<Continuous> groups = List.of(
                Lomax.ofShapeScale(0.1, 1).exponentiated(1),
                Lomax.ofShapeScale(0.2, 1).exponentiated(1));
        assertThatThrownBy(() -> Ranking.of(groups, Goal.HIGHEST)).hasMessageStartingWith("cannot rank");
    }

    @Test
    void oneGroupOrNone() {
        Ranking ranking = Ranking.of(List.of(StudentT.of(1, 0, 1)), Goal.HIGHEST);
        assertThat(ranking.probabilityBest(0)).isOne();
        assertThat(ranking.expectedLoss(0)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> Ranking.of(List.of(), Goal.HIGHEST));
    }

    /** A Gamma so high that it never wins makes the families differ, and so forces quadrature. */
    @ParameterizedTest
    @CsvSource({"0.3, 6, 3", "2, 2000, 1.01", "1e9, 1e10, 1.000000001"})
    void theLowestOfParetosIsWhatQuadratureFinds(double least, double most, double range) {
        UniformRandomProvider rng = Laws.seeded();
        List<Continuous> groups = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            groups.add(Pareto.ofShapeMinimum(Laws.between(rng, least, most), 5 * rng.nextDouble(1, range)));
        }
        groups.add(groups.get(3));
        Ranking closed = Ranking.of(groups, Goal.LOWEST);
        groups.add(Gamma.ofShapeRate(1e4, 1e-40));
        Ranking integrated = Ranking.of(groups, Goal.LOWEST);
        for (int i = 0; i < closed.size(); i++) {
            assertDigits(closed.probabilityBest(i), integrated.probabilityBest(i));
            assertDigits(closed.expectedLoss(i), integrated.expectedLoss(i));
        }
    }

    /** The first starts at 1 and the leader at 2. The mean of the lowest is 1 + 2 (sqrt 2 - 1) + sqrt 2 / 9.5. */
    @Test
    void aParetoLeaderThatStartsLater() {
        Ranking ranking = Ranking.of(List.of(Pareto.ofShapeMinimum(0.5, 1), Pareto.ofShapeMinimum(10, 2)), Goal.LOWEST);
        assertDigits(ranking.expectedLoss(1), 20 / 9.0 - (2 * Math.sqrt(2) - 1 + Math.sqrt(2) / 9.5));
        assertThat(Ranking.of(List.of(Pareto.ofShapeMinimum(1, 1), Pareto.ofShapeMinimum(1, 2)), Goal.LOWEST)
                        .expectedLoss(0))
                .isInfinite();
    }
}
