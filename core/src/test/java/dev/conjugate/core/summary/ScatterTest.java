package dev.conjugate.core.summary;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.model.LinearRegression;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScatterTest {
    /** Past 1,024 rows they go through blocks, whose means here all differ. The sums are of whole numbers, and exact. */
    @Test
    void blocksGiveTheCentredCrossProducts() {
        int count = 8192 + 300;
        var rows = new Scatter.Accumulator(2);
        double sumX = 0, sumY = 0, sumXy = 0, sumYy = 0;
        for (int x = 0; x < count; x++) {
            double y = x % 7 + Math.max(0, x - 8000);
            rows.add(new double[] {x, y});
            sumX += x;
            sumY += y;
            sumXy += x * y;
            sumYy += y * y;
        }
        rows.add(new double[] {1, 1}, 0);
        assertRefused(() -> rows.add(new double[2], Long.MAX_VALUE - count + 1), "the total of rows");
        assertThat(rows.summary().count()).isEqualTo(count);
        Scatter scatter = rows.summary();
        assertThat(scatter.toString()).startsWith("Scatter[count=8492, mean=[4245.5, ");
        assertClose(scatter.mean()[1], sumY / count, 1e-14);
        assertClose(
                Triangular.square(scatter.root())[1],
                new double[] {sumXy - sumX * sumY / count, sumYy - sumY * sumY / count},
                1e-12);
    }

    @Test
    void blocksKeepColumnsThatAreConstantOrTinyOrFarFromZero() {
        double unit = 0x1p-600;
        var blocks = new Scatter.Accumulator(3);
        var byRow = new Scatter.Accumulator(3);
        for (int i = 0; i < 30_001; i++) {
            blocks.add(new double[] {5, unit * (i % 7), 1e15 + i % 14});
            // A repeated row never goes through a block.
            byRow.add(new double[] {5, i % 7, i % 14}, 4);
        }
        double[][] root = blocks.summary().root();
        double[][] doubled = byRow.summary().root();
        assertThat(root[0]).containsOnly(0);
        assertClose(
                new double[] {2 * root[1][1] / unit, 2 * root[1][2], 2 * root[2][2]},
                new double[] {doubled[1][1], doubled[1][2], doubled[2][2]},
                1e-12);
    }

    @Test
    void aBlockSaysWhenItIsFull() {
        var block = new RowBlock(20);
        assertThat(IntStream.rangeClosed(1, 160).filter(i -> block.addAndIsFull(new double[20], new double[20])))
                .containsExactly(160);
    }

    @Test
    void rowsThatDoNotFitAreRefused() {
        var rows = new Scatter.Accumulator(1);
        rows.add(new double[] {1e144}, Long.MAX_VALUE);
        assertRefused(() -> rows.add(new double[1], 0, 1), "a row must have 1 values, but had 2");
        assertRefused(() -> rows.include(Scatter.of(new double[1][2])), "a row must have 1 values, but had 2");
        assertRefused(() -> rows.include(Scatter.of(new double[1][1])), "the total of rows");
        assertRefused(() -> new Scatter.Accumulator(0), "a row must have at least 1 value");
        assertRefused(() -> Scatter.of(new double[0][]), "there must be at least one row");
    }

    @Test
    void nothingMergedWithNothingIsNothing() {
        Scatter empty = new Scatter.Accumulator(1).summary();
        assertThat(empty.merge(empty).root()[0]).containsExactly(0);
    }

    /** The rows were (1, 2), (2, 4), (3, 5), (4, 4) and (5, 5). */
    @Test
    void aSummarySerialisedByTheFirstReleaseOpens() throws IOException, ClassNotFoundException {
        try (var in = new ObjectInputStream(ScatterTest.class.getResourceAsStream("scatter-0.1.0.ser"))) {
            Scatter old = (Scatter) in.readObject();
            assertClose(Triangular.square(old.merge(old).root())[0], new double[] {20, 12}, 1e-14);
            assertClose(LinearRegression.reference(List.of("x")).update(old).mean(), new double[] {2.2, 0.6}, 1e-14);
        }
    }
}
