package dev.conjugate.core.model;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Data in any unit gives the answer in that unit, or is refused because of its unit. */
class UnitsTest {
    private static final double[] VALUES = {0, 1, -1, 3, 0, 2, -2, 5, 1};

    static Stream<Arguments> modelsThatSquare() {
        return Stream.of(
                model("in bulk", x -> NormalInverseGamma.reference().update(Moments.of(x))),
                model(
                        "one by one",
                        x -> NormalInverseGamma.reference()
                                .update(Arrays.stream(x).boxed().collect(Moments.collector(Double::doubleValue)))),
                model(
                        "in turn",
                        x -> NormalInverseGamma.reference()
                                .update(Moments.of(x[0]))
                                .update(Moments.of(x[1]))),
                model("as a sample", x -> NormalInverseGamma.reference().update(Moments.ofSample(0, 9, x[3]))),
                model("known mean", x -> InverseGammaNormal.reference().update(Deviations.of(x, 0))),
                model("repeated", x -> {
                    var rows = new Deviations.Accumulator();
                    rows.add(x[3], 0, 1L << 60);
                    return InverseGammaNormal.reference().update(rows.summary());
                }),
                model("regression", x -> LinearRegression.reference(List.of()).update(column(x))),
                model(
                        "multivariate",
                        x -> MultivariateNormal.reference(List.of("a")).update(column(x))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("modelsThatSquare")
    void aVarianceScalesOrIsRefused(String name, Function<double[], Conjugate<?>> posterior) {
        double variance = lastMedian(posterior.apply(VALUES));
        for (double unit : new double[] {1e-150, 1e-135, 1e140}) {
            Digits.assertClose(lastMedian(posterior.apply(scaled(unit))), variance * unit * unit, 1e-12);
        }
        for (double unit : new double[] {1e-160, 1e-162, 1e-170, 1e-300}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> posterior.apply(scaled(unit)))
                    .withMessageEndingWith("underflows: give the data in another unit");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> posterior.apply(scaled(1e155)))
                .withMessageEndingWith("give the data in another unit");
    }

    @Test
    void aSpreadThatUnderflowsIsNothingBesideAProperPrior() {
        var prior = new NormalGamma(0, 1, 2, 3);
        Moments tiny = Moments.of(scaled(1e-200));
        assertThat(prior.update(tiny).rate()).isEqualTo(3);
        Digits.assertClose(prior.logEvidence(tiny), prior.logEvidence(Moments.of(scaled(0))), 1e-12);
    }

    @Test
    void aPowerOfATimeThatUnderflowsIsRefused() {
        var lifetimes = GammaWeibull.Lifetimes.of(new double[] {1e-200}, 2, new boolean[] {true});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GammaWeibull.reference().update(lifetimes))
                .withMessageContaining("underflows");
    }

    @Test
    void whatIsNeverSquaredMayHaveAnyUnit() {
        for (double unit : new double[] {1e-300, 1e300}) {
            NormalNormal known = NormalNormal.reference().update(Measurements.of(scaled(unit), 6 * unit));
            Digits.assertClose(new double[] {known.mean(), known.sd()}, new double[] {unit, 2 * unit}, 1e-14);
        }
        var fit = LinearRegression.reference(List.of("x")).update(Scatter.of(new double[][] {
            {1e-250, 2}, {2e-250, 4}, {3e-250, 5}, {4e-250, 4}, {5e-250, 5}
        }));
        Digits.assertClose(fit.mean(), new double[] {2.2, 0.6e250}, 1e-13);
        Digits.assertClose(fit.beta(1).scale(), Math.sqrt(0.08) * 1e250, 1e-13);
    }

    private static Arguments model(String name, Function<double[], Conjugate<?>> posterior) {
        return Arguments.of(name, posterior);
    }

    private static double lastMedian(Conjugate<?> belief) {
        List<Marginal> marginals = belief.marginals();
        return marginals.get(marginals.size() - 1).law().orElseThrow().median();
    }

    private static double[] scaled(double unit) {
        return Arrays.stream(VALUES).map(x -> x * unit).toArray();
    }

    private static Scatter column(double[] values) {
        return Scatter.of(Arrays.stream(values).mapToObj(x -> new double[] {x}).toArray(double[][]::new));
    }

    @Test
    void theLeastRateIsTheLeastNormalDoubleForEachEvent() {
        assertThat(GammaState.EMPTY.plus(4, 4 * Double.MIN_NORMAL).rate()).isEqualTo(4 * Double.MIN_NORMAL);
        assertRefused(
                () -> GammaState.EMPTY.plus(4, 3 * Double.MIN_NORMAL), "the posterior's rate or scale underflows");
    }
}
