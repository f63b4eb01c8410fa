package dev.conjugate.core.summary;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MomentsTest {
    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(5L);

    @ParameterizedTest
    @CsvSource({
        "1e9, 1e-3, 5003",
        "1e9, 1, 2048",
        "1e9, 1e-3, 26003",
        "0, 1, 3",
        "-1e15, 10, 1029",
        "1e-100, 1e-110, 7",
        "1e160, 1e151, 9"
    })
    void sortedDataKeepsItsDigitsAtAnyOffset(double offset, double spread, int count) {
        assertExact(rng.doubles(count).map(u -> offset + spread * u).sorted().toArray());
    }

    @Test
    void aWildFirstValueCostsFewDigits() {
        double[] values = rng.doubles(30_000).toArray();
        values[0] = 1e12;
        assertExact(values);
        double bulk = Moments.of(values).sumOfSquares();
        values[0] = values[12_345];
        values[12_345] = 1e12;
        assertThat(bulk).isCloseTo(Moments.of(values).sumOfSquares(), withinPercentage(1e-12));
    }

    @Test
    void identicalValuesHaveNoSpreadAtAll() {
        double[] values = new double[5001];
        Arrays.fill(values, 0.1);
        assertThat(Moments.of(values).merge(oneByOne(values)).sumOfSquares()).isZero();
        assertThat(Moments.of(values).mean()).isEqualTo(0.1);
    }

    @Test
    void noValuesHaveNoMean() {
        assertThat(Moments.of().mean()).isNaN();
    }

    @Test
    void aBadValueInsideABlockIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Moments.of(1, 2, Double.NaN, 4, 5))
                .withMessage("x must be finite, but was NaN");
    }

    @Test
    void theValuesBeforeABadOneInALongArrayAreKept() {
        double[] values = rng.doubles(30_000).toArray();
        values[25_000] = Double.NEGATIVE_INFINITY;
        var all = new Moments.Accumulator();
        assertRefused(() -> all.addAll(values), "x must be finite");
        assertThat(all.summary().count()).isEqualTo(25_000);
    }

    @Test
    void theCountCannotWrap() {
        var all = new Moments.Accumulator();
        all.add(1, Long.MAX_VALUE - 2);
        all.add(1);
        all.add(1);
        assertThatIllegalArgumentException().isThrownBy(() -> all.add(1)).withMessageStartingWith("the total of n");
        assertThat(all.summary().count()).isEqualTo(Long.MAX_VALUE);
    }

    private static void assertExact(double[] values) {
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal squares = BigDecimal.ZERO;
        for (double x : values) {
            sum = sum.add(new BigDecimal(x));
            squares = squares.add(new BigDecimal(x).pow(2));
        }
        BigDecimal mean = sum.divide(BigDecimal.valueOf(values.length), new MathContext(80));
        int half = values.length / 2;
        Moments merged = Moments.of(Arrays.copyOfRange(values, half, values.length))
                .merge(Moments.of(Arrays.copyOf(values, half)));
        for (Moments moments : List.of(Moments.of(values), oneByOne(values), merged)) {
            assertThat(moments.count()).isEqualTo(values.length);
            assertThat(moments.mean()).isCloseTo(mean.doubleValue(), withinPercentage(1e-9));
            assertThat(moments.sumOfSquares())
                    .isCloseTo(squares.subtract(sum.multiply(mean)).doubleValue(), withinPercentage(1e-8));
        }
    }

    private static Moments oneByOne(double[] values) {
        return Arrays.stream(values).boxed().collect(Moments.collector(Double::doubleValue));
    }

    @Test
    void theTotalOfSquaresCannotOverflow() {
        var all = new Moments.Accumulator();
        all.add(0, 2, 1e154);
        assertRefused(() -> all.add(0, 2, 1e154), "the sum of the squared deviations");
        var full = new Moments.Accumulator();
        full.add(1, 2, Math.sqrt(Double.MAX_VALUE));
        full.add(1);
        assertRefused(() -> full.add(1e149), "the sum of the squared deviations");
    }

    @Test
    void valuesThatDifferHaveSomeSpreadHoweverTiny() {
        double[] values = {0, 1e-170, -1e-170, 0};
        assertThat(Moments.of(values).sumOfSquares()).isPositive();
        assertThat(oneByOne(values).sumOfSquares()).isPositive();
    }

    @Test
    void aShiftMovesOnlyTheMean() {
        assertThat(Moments.of(1, 3).shift(5)).hasToString("Moments[count=2, mean=7.0, meanLow=0.0, sumOfSquares=2.0]");
    }
}
