package dev.conjugate.validation.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.hierarchy.Grouped;
import dev.conjugate.core.hierarchy.HierarchicalBinomial;
import dev.conjugate.core.hierarchy.HierarchicalNormal;
import dev.conjugate.core.hierarchy.HierarchicalPoisson;
import dev.conjugate.core.hierarchy.ScalePrior;
import dev.conjugate.core.hierarchy.SemiconjugateRegression;
import dev.conjugate.core.hierarchy.UnknownScale;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each verdict on right draws has a false-alarm rate of 0.001. */
class ScaleTruthTest {
    private static final int COUNT = 40_000;
    private static final double[] EFFECTS = {28, 8, -3, 7, -1, 1, 18, 12};
    private static final double[] ERRORS = {15, 10, 16, 11, 9, 11, 10, 18};

    private static HierarchicalNormal schools(ScalePrior prior) {
        var rows = Grouped.measurements();
        IntStream.range(0, 8).forEach(j -> rows.add("s" + j, EFFECTS[j], ERRORS[j]));
        return new HierarchicalNormal(0, 5, prior).update(rows.summary());
    }

    private static SemiconjugateRegression line(int rows) {
        var random = new Random(1);
        var data = new Scatter.Accumulator(3);
        IntStream.range(0, rows)
                .forEach(i -> data.add(new double[] {2000 + i, random.nextGaussian(), random.nextGaussian()}));
        double[] sds = {100, Double.POSITIVE_INFINITY, 0.5};
        return new SemiconjugateRegression(
                        List.of("year", "x"), true, new double[] {1, 0, 1}, sds, ScalePrior.halfT(3, 1))
                .update(data.summary());
    }

    private static HierarchicalBinomial tumours() {
        var rows = Grouped.trials();
        IntStream.range(0, 5).forEach(j -> rows.add("g" + j, 3 + j, 20));
        return new HierarchicalBinomial(1, 1, ScalePrior.exponential(2)).update(rows.summary());
    }

    private static HierarchicalPoisson failures() {
        var rows = Grouped.counts();
        IntStream.range(0, 4).forEach(j -> rows.add("g" + j, 5L * j * j, 1.5 + j));
        return new HierarchicalPoisson(1, 0.1, ScalePrior.halfCauchy(1)).update(rows.summary());
    }

    static Stream<Conjugate<?>> beliefs() {
        return Stream.of(
                schools(ScalePrior.halfCauchy(5)),
                new HierarchicalNormal(1, 2, ScalePrior.halfCauchy(1)),
                line(12),
                line(2),
                tumours(),
                failures(),
                new HierarchicalPoisson(3, 1, ScalePrior.halfNormal(1)));
    }

    private static double[][] draws(Conjugate<?> belief) {
        double[][] columns = new double[belief.marginals().size()][COUNT];
        belief.fill(Chunks.stream(7, 0), columns, COUNT);
        return columns;
    }

    private static Verdict verdict(Truth truth, double[]... columns) {
        return Battery.DEFAULT.judge(truth, Draws.independent(columns)).verdict();
    }

    /** The marginals come from the quadrature, and so check the draws by another route than the pivots. */
    @ParameterizedTest
    @MethodSource("beliefs")
    void exactDrawsPassTogetherAndAlone(Conjugate<?> belief) {
        double[][] columns = draws(belief);
        assertThat(verdict(Truth.of(belief), columns)).isEqualTo(Verdict.PASS);
        for (int p : new int[] {0, columns.length - 1}) {
            Truth alone = Truth.of("x", belief.marginals().get(p).law().orElseThrow());
            assertThat(verdict(alone, columns[p])).isEqualTo(Verdict.PASS);
        }
    }

    @Test
    void drawsThatMissTheNeckOfTheFunnelFail() {
        HierarchicalNormal belief = schools(ScalePrior.halfCauchy(5));
        double[][] all = draws(belief);
        double neck = belief.tau().inverseCumulativeProbability(0.02);
        double[][] wide = Arrays.stream(all)
                .map(column -> IntStream.range(0, COUNT)
                        .filter(i -> all[1][i] > neck)
                        .mapToDouble(i -> column[i])
                        .toArray())
                .toArray(double[][]::new);
        assertThat(verdict(Truth.of(belief), wide)).isEqualTo(Verdict.FAIL);
    }

    @Test
    void rightMarginalsWithWrongDependenceFail() {
        for (Conjugate<?> belief : List.of(schools(ScalePrior.halfCauchy(5)), line(12), tumours(), failures())) {
            double[][] columns = draws(belief);
            double[] scales = columns[((UnknownScale) belief).scaleIndex()];
            System.arraycopy(scales, 1, scales, 0, COUNT - 1);
            assertThat(verdict(Truth.of(belief), columns)).isEqualTo(Verdict.FAIL);
        }
    }

    @Test
    void aNeckNarrowerThanRoundingIsNoFault() {
        HierarchicalNormal belief = schools(ScalePrior.logNormal(0, 30));
        assertThat(verdict(Truth.of(belief), draws(belief))).isNotEqualTo(Verdict.FAIL);
    }

    @Test
    void probabilitiesThatRoundToAnEndAreNoFault() {
        var rows = Grouped.trials();
        rows.add("never", 0, 30);
        rows.add("always", 30, 30);
        var belief = HierarchicalBinomial.reference(ScalePrior.halfCauchy(3)).update(rows.summary());
        double[][] columns = draws(belief);
        assertThat(columns[2]).contains(0.0);
        assertThat(columns[3]).contains(1.0);
        assertThat(verdict(Truth.of(belief), columns)).isNotEqualTo(Verdict.FAIL);
    }

    /** A zero stands for the lowest scores given mu and tau. Placed any higher, it would seem to depend on them. */
    @Test
    void manyZerosPass() {
        var rows = Grouped.trials();
        IntStream.range(0, 3).forEach(j -> rows.add("g" + j, 0, 200));
        var belief = new HierarchicalBinomial(1, 1, ScalePrior.halfNormal(2)).update(rows.summary());
        double[][] columns = draws(belief);
        assertThat(Arrays.stream(columns[2]).filter(p -> p == 0).count()).isGreaterThan(COUNT / 20);
        assertThat(verdict(Truth.of(belief), columns)).isEqualTo(Verdict.PASS);
    }

    @Test
    void theScaleMayBeStatedAsAPrecision() {
        SemiconjugateRegression belief = line(12);
        double[][] columns = draws(belief);
        Arrays.setAll(columns[3], i -> Math.pow(columns[3][i], -2));
        assertThat(verdict(Truth.of(belief, Spread.PRECISION), columns)).isEqualTo(Verdict.PASS);
        assertThat(verdict(Truth.of(belief), columns)).isEqualTo(Verdict.FAIL);
    }

    @Test
    void thePivotsOfManyGroupsAreTheSameOnAnyNumberOfThreads() {
        var rows = Grouped.measurements();
        IntStream.range(0, 60).forEach(j -> rows.add("s" + j, Math.sin(j), 1));
        var belief = new HierarchicalNormal(0, 5, ScalePrior.halfCauchy(1)).update(rows.summary());
        Truth truth = Truth.of(belief);
        Points points = truth.newPoints();
        points.resize(1000);
        belief.fill(
                Chunks.stream(1, 0),
                IntStream.range(0, 62).mapToObj(points::value).toArray(double[][]::new),
                1000);
        double[][] alone = new double[62][1000];
        double[][] shared = new double[62][1000];

        truth.computePivots(points, alone);
        truth.computePivots(points, shared, 3);

        assertThat(Arrays.deepEquals(shared, alone)).isTrue();
    }
}
