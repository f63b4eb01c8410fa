package dev.conjugate.validation.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.draws.Draws;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProductsTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 70})
    void sumsEveryProductOfFewPivotsAndOfMany(int pivots) {
        int draws = 151;
        var random = new Random(1);
        int[][] cells = new int[pivots][];
        Arrays.setAll(
                cells, k -> random.ints(draws, 0, Score.polynomial(1).length).toArray());
        var products = new Products(pivots);
        Draws.independent(new double[draws]).forEach(block -> products.add(block, cells));
        for (int a = 0; a < pivots; a++) {
            for (int at = 0; at < 4 * a; at++) {
                var score = new Score(at / 4, 1 + at % 2, a, 1 + at / 2 % 2);
                double expected = IntStream.range(0, draws)
                        .mapToDouble(i -> Score.polynomial(score.order())[cells[score.pivot()][i]]
                                * Score.polynomial(score.otherOrder())[cells[score.otherPivot()][i]])
                        .sum();
                assertThat(products.sum(score)).isCloseTo(expected, within(1e-9));
            }
        }
    }

    /** The equal pair stands out by 14 standard errors, so the false-alarm rate is below 1e-6. */
    @Test
    void beyondOneGroupEachPivotIsStillPairedWithThoseThatSteer() {
        int pivots = Products.LARGEST_GROUP + 40;
        int draws = 200;
        var random = new Random(1);
        int[][] cells = new int[pivots][];
        Arrays.setAll(
                cells, k -> random.ints(draws, 0, Score.polynomial(1).length).toArray());
        cells[pivots - 5] = cells[1];
        var products = new Products(pivots);
        Draws.independent(new double[draws]).forEach(block -> products.add(block, cells));

        double[] errors = new double[pivots];
        Arrays.fill(errors, 1);
        assertThat(products.extremes(errors)).contains(new Score(1, 1, pivots - 5, 1));
    }
}
