package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.pivot.Parameter;
import dev.conjugate.validation.pivot.Pivot;
import dev.conjugate.validation.pivot.Reference;
import java.util.List;
import java.util.Optional;

/** The cells of every pivot of a reference, for draws of one kind. It is shared by all threads. */
public final class Grid {
    final Reference reference;
    final boolean fromCoordinates;
    final int firstColumn;
    final List<Parameter> parameters;
    final List<Pivot> pivots;
    final List<Edges> cells;

    /** The reference's parameters are those of the draws from {@code firstColumn} on. */
    public Grid(Reference exact, Draws draws, int firstColumn) {
        fromCoordinates = draws.support().equals(Optional.of(exact.newPoints().support()));
        reference = fromCoordinates ? exact : exact.forValues();
        this.firstColumn = firstColumn;
        parameters = reference.parameters();
        pivots = reference.pivots();
        cells = pivots.stream().map(pivot -> Cells.of(pivot.law())).toList();
    }

    public List<Pivot> pivots() {
        return pivots;
    }

    /** See {@link Reference#blur}. */
    public double blur() {
        double blur = reference.blur();
        return Double.isNaN(blur) ? 0 : blur;
    }
}
