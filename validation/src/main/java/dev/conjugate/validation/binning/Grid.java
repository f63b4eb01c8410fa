package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Pivot;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.Optional;

/** The cells of every pivot of a truth, for draws of one kind. It is shared by all threads. */
public final class Grid {
    final Truth truth;
    final boolean fromCoordinates;
    final int firstColumn;
    final List<Parameter> parameters;
    final List<Pivot> pivots;
    final List<Edges> cells;

    /** The truth's parameters are those of the draws from {@code firstColumn} on. */
    public Grid(Truth exact, Draws draws, int firstColumn) {
        fromCoordinates = draws.support().equals(Optional.of(exact.newPoints().support()));
        truth = fromCoordinates ? exact : exact.forValues();
        this.firstColumn = firstColumn;
        parameters = truth.parameters();
        pivots = truth.pivots();
        cells = pivots.stream().map(pivot -> Cells.of(pivot.law())).toList();
    }

    public List<Pivot> pivots() {
        return pivots;
    }

    /** See {@link Truth#blur}. */
    public double blur() {
        double blur = truth.blur();
        return Double.isNaN(blur) ? 0 : blur;
    }
}
