package dev.conjugate.validation.binning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SentinelsTest {
    @Test
    void areAnEvenSampleTheExtremeValuesAndTheOddPivots() {
        int count = 40;
        var draws = Draws.independent(new double[count], new double[count]);
        var grid = new Grid(Truth.of(new NormalGamma(0, 1, 3, 3)), draws, 0);
        Points values = grid.truth.newPoints();
        values.resize(count);
        values.value(0)[3] = -1;
        values.value(1)[5] = 1;
        double[][] pivots = new double[2][count];
        for (int k = 0; k < pivots.length; k++) {
            Arrays.fill(pivots[k], grid.cells.get(k).top(Cells.COUNT / 2));
        }
        pivots[0][7] = Double.NaN;
        pivots[0][9] = grid.cells.get(0).top(0) - 1;
        pivots[1][39] = grid.cells.get(1).top(Cells.COUNT - 2) + 1;

        assertThat(Sentinels.among(values, pivots, grid)).containsExactly(0, 3, 5, 7, 9, 16, 32, 39);
    }
}
