package dev.conjugate.validation.named;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each problem's truth, density and evidence against routes that share no code. All false alarms together: below 0.001. */
class NamedTruthsTest {
    private static final List<NamedProblem> BASIC_AND_HARD = ProblemList.select(List.of());
    private static final Battery BATTERY = new Battery(1e-5, 0.25);

    static Stream<NamedProblem> all() {
        return BASIC_AND_HARD.stream();
    }

    static Stream<NamedProblem> hard() {
        return all().filter(entry -> entry.tier() == Tier.HARD);
    }

    @ParameterizedTest
    @MethodSource("hard")
    void directDrawsPassAndSlightlyWideOnesFail(NamedProblem entry) {
        double[][] positions = DirectDraws.positions(entry, Math.max(1500, 12_000 / entry.dimension()));

        Judgement right = judge(entry, positions);
        assertThat(right.verdict()).as(right.reason()).isEqualTo(Verdict.PASS);

        for (int c = 0; c < entry.dimension(); c++) {
            double median = median(positions, c);
            for (double[] position : positions) {
                position[c] = median + 1.15 * (position[c] - median);
            }
        }
        assertThat(judge(entry, positions).verdict()).isEqualTo(Verdict.FAIL);
    }

    /** The pivots' cdfs are uniform, so the determinant of their derivatives is the normalised density. */
    @ParameterizedTest
    @MethodSource("all")
    void theDensityOverTheEvidenceIsTheJacobianOfThePivots(NamedProblem entry) {
        Problem problem = entry.problem();
        LogDensity density = LogDensity.of(problem);
        for (double[] position : DirectDraws.positions(entry, 2)) {
            assertThat(density.at(position) - problem.logEvidence().orElseThrow())
                    .isCloseTo(logJacobian(problem.truth(), density, position), within(1e-4));
        }
    }

    @Test
    void theMomentsOfTheShapesAreThoseOfTheirDraws() {
        for (Source shape : List.of(new Funnel(2, 1), new Banana(10, 0.03), new HeavyTails(2, 12))) {
            var entry = new NamedProblem("shape", Tier.HARD, "", Optional.empty(), () -> shape);
            Draws draws = Draws.independent(DirectDraws.values(entry, 100_000));
            for (int p = 0; p < 2; p++) {
                // Both bounds are over five standard errors.
                Marginal exact = entry.marginals().get(p);
                assertThat(draws.mean(p).value()).isCloseTo(exact.mean(), within(0.02 * exact.sd()));
                assertThat(draws.standardDeviation(p)).isCloseTo(exact.sd(), within(0.03 * exact.sd()));
            }
        }
    }

    /** A trajectory climbs only as far as its kinetic energy allows, which is about half the dimension. */
    @ParameterizedTest
    @CsvSource({"far-modes-1, -20, 10, 198", "far-modes-10, -8, 4, 90"})
    void aDeepValleyPartsTheFarModes(String name, double left, double right, double depth) {
        LogDensity density = LogDensity.of(ProblemList.named(name).problem());
        double lowerPeak = Math.min(ridge(density, left), ridge(density, right));

        assertThat(ridge(density, 0)).isLessThan(lowerPeak - depth);
    }

    /** The highest density with every location at that value, over the log variance if there is one. */
    private static double ridge(LogDensity density, double location) {
        double[] position = new double[density.dimension()];
        Arrays.fill(position, location);
        return IntStream.rangeClosed(-100, 100)
                .mapToDouble(step -> {
                    position[position.length - 1] = position.length > 1 ? step / 20.0 : location;
                    return density.at(position);
                })
                .max()
                .orElseThrow();
    }

    private static Judgement judge(NamedProblem entry, double[][] positions) {
        Draws chain = LogDensity.of(entry.problem()).draws(positions);
        double[][] columns =
                IntStream.range(0, chain.parameters()).mapToObj(chain::values).toArray(double[][]::new);
        return BATTERY.judge(entry.problem().truth(), Draws.independent(columns));
    }

    private static double median(double[][] positions, int coordinate) {
        return Arrays.stream(positions)
                .mapToDouble(position -> position[coordinate])
                .sorted()
                .toArray()[positions.length / 2];
    }

    private static double logJacobian(Truth truth, LogDensity density, double[] position) {
        int size = position.length;
        double step = 1e-5;
        Points points = truth.newPoints();
        points.resize(2 * size + 1);
        for (int i = 0; i <= 2 * size; i++) {
            double[] moved = position.clone();
            if (i < 2 * size) {
                moved[i / 2] += i % 2 == 0 ? -step : step;
            }
            points.setValues(i, density.values(moved));
        }
        points.support().toCoordinates(points);
        double[][] pivots = new double[size][Points.CAPACITY];
        truth.computePivots(points, pivots);

        var slopes = new DMatrixRMaj(size, size);
        double sum = 0;
        for (int k = 0; k < size; k++) {
            Tails law = truth.pivots().get(k).law();
            double at = pivots[k][2 * size];
            sum += Math.log((law.below(at + step) - law.below(at - step)) / (2 * step));
            for (int c = 0; c < size; c++) {
                slopes.set(k, c, (pivots[k][2 * c + 1] - pivots[k][2 * c]) / (2 * step));
            }
        }
        return sum
                + Arrays.stream(SingularOps_DDRM.singularValues(slopes))
                        .map(Math::log)
                        .sum();
    }
}
