package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Digits;
import dev.conjugate.core.Effort;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.joint.NormalWishart;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class MultivariateNormalTest {
    private static final List<String> VARIABLES = List.of("a", "b", "c");
    private static final double[][] SCALE = {{4, 1, -2}, {1, 3, 0.5}, {-2, 0.5, 5}};
    private static final int DRAWS = Effort.of(100_000);

    private final MultivariateNormal belief = new MultivariateNormal(VARIABLES, new double[] {1, 2, 3}, 2, 24, SCALE);
    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(11L);

    @Test
    void oneVariableIsNormalInverseGamma() {
        var single = new MultivariateNormal(List.of("a"), 1, 2, 5, 3);
        var scalar = new NormalInverseGamma(1, 2, 2.5, 1.5);
        Scatter rows = Scatter.of(new double[][] {{0.5}, {4}});
        Digits.assertClose(single.logEvidence(rows), scalar.logEvidence(Moments.of(0.5, 4)), 1e-13);
        Digits.assertClose(
                MultivariateNormal.reference(List.of("a"))
                        .update(rows)
                        .mu()
                        .marginal(0)
                        .interval(0.9)
                        .upper(),
                NormalInverseGamma.reference()
                        .update(Moments.of(0.5, 4))
                        .mu()
                        .interval(0.9)
                        .upper(),
                1e-13);
    }

    @Test
    void itConvertsToNormalWishartAndBack() {
        NormalWishart law = belief.toNormalWishart();
        double[] theta = {1.1, 1.8, 3.2, 0.2, 0.05, -0.1, 0.15, 0.02, 0.3};
        DMatrixRMaj precision = Textbook.precision(theta);
        double logJacobian = -4 * Math.log(CommonOps_DDRM.det(precision));
        Digits.assertClose(
                law.logDensity(Arrays.copyOf(theta, 3), precision.get2DData()),
                Textbook.normalInverseWishart(belief, theta) + logJacobian,
                1e-12);
        Digits.assertClose(Families.flat(MultivariateNormal.of(VARIABLES, law).scale()), Families.flat(SCALE), 1e-13);
        // The first entry of the inverse scale is its cofactor 14.75 over the determinant 40.
        Digits.assertClose(law.precision().mean()[0][0], 24 * 14.75 / 40, 1e-13);
        Digits.assertClose(law.precision().diagonal(0).getVariance(), 2 * 24 * Math.pow(14.75 / 40, 2), 1e-13);
    }

    /** 18 bounds of 6 standard errors: a false-alarm rate near 4e-8, in the Normal approximation. */
    @Test
    void drawsHaveTheStatedMoments() {
        List<Marginal> marginals = belief.marginals();
        double[][] columns = new double[marginals.size()][DRAWS];
        belief.fill(rng, columns, DRAWS);
        for (int k = 0; k < columns.length; k++) {
            Marginal marginal = marginals.get(k);
            assertMean(columns[k], marginal.mean());
            assertMean(
                    Arrays.stream(columns[k])
                            .map(x -> Math.pow((x - marginal.mean()) / marginal.sd(), 2))
                            .toArray(),
                    1);
        }
    }

    /** 9 bounds of 6 standard errors: a false-alarm rate near 2e-8, in the Normal approximation. */
    @Test
    void predictiveDrawsHaveTheCovarianceOfMuPlusThatOfARow() {
        double[][] x = new double[3][DRAWS];
        belief.predictive().fill(rng, x, DRAWS);
        for (int entry = 0; entry < 9; entry++) {
            int i = entry / 3;
            int j = entry % 3;
            double[] products = new double[DRAWS];
            Arrays.setAll(products, draw -> (x[i][draw] - (i + 1)) * (x[j][draw] - (j + 1)));
            assertMean(products, (1 + 1 / belief.kappa()) * SCALE[i][j] / (24 - 4));
        }
    }

    @Test
    void anOffDiagonalCovarianceReportsTheMomentsThatExist() {
        assertThat(belief.marginals())
                .extracting(Marginal::name)
                .startsWith("mu[a]", "mu[b]", "mu[c]", "covariance[a,a]", "covariance[a,b]");
        assertThat(offDiagonal(4)).isEqualTo(new Marginal("covariance[a,b]", Double.NaN, Double.NaN, Optional.empty()));
        assertThat(offDiagonal(6))
                .isEqualTo(new Marginal("covariance[a,b]", 0.5, Double.POSITIVE_INFINITY, Optional.empty()));
    }

    @Test
    void theReferencePriorNamesADependentVariable() {
        var rows = new Scatter.Accumulator(3);
        rng.doubles(3).forEach(a -> rows.add(new double[] {a, 0.1 * a + 1e3, rng.nextDouble()}));
        MultivariateNormal few = MultivariateNormal.reference(VARIABLES).update(rows.summary());
        assertThatThrownBy(few::marginals).hasMessageEndingWith("more rows than the 3 variables");
        assertThatThrownBy(few.update(rows.summary())::marginals).hasMessageContaining("\"b\" is constant or");
    }

    private static Marginal offDiagonal(double df) {
        return new MultivariateNormal(VARIABLES, new double[3], 1, df, SCALE)
                .marginals()
                .get(4);
    }

    private static void assertMean(double[] draws, double expected) {
        Moments moments = Moments.of(draws);
        assertThat(moments.mean()).isCloseTo(expected, within(6 * Math.sqrt(moments.sumOfSquares()) / draws.length));
    }

    @Test
    void eachWayOfBeingImproperIsRefused() {
        double[][] unit = {{1}};
        for (MultivariateNormal improper :
                List.of(single(0, 3, unit), single(1, 0, unit), single(1, 3, new double[1][1]))) {
            assertThat(improper.isProper()).isFalse();
            assertThatThrownBy(improper::toNormalWishart).isInstanceOf(ImproperException.class);
            assertThatThrownBy(improper::covariance).isInstanceOf(ImproperException.class);
        }
    }

    private static MultivariateNormal single(double kappa, double df, double[][] root) {
        return MultivariateNormal.restore(List.of("a"), new double[1], kappa, df, root);
    }

    @Test
    void aVariableThatOnceVariedStaysIndependentUnderAnyLaterRows() {
        double[][] root = {{1e-20, 0}, {0, 0}};
        var partly = MultivariateNormal.restore(List.of("a", "b"), new double[] {1, 0}, 5, 5, root);
        assertThat(partly.update(Scatter.of(new double[][] {{1, -1}, {1, 1}})).isProper())
                .isTrue();
    }
}
