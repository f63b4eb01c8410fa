package dev.conjugate.validation.binning;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Pivot;
import dev.conjugate.validation.problem.Truth;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The cells of every pivot of a truth, for draws of one kind. It is shared by all threads. */
public final class Grid {
    /** In standard errors of a score's mean. */
    private static final double NEGLIGIBLE_ERRORS = 0.1;

    final Truth truth;
    final boolean fromCoordinates;
    final int firstColumn;
    /** For the work on one block. A sampler has threads of its own, but stored draws come on one. */
    final int threads;

    final List<Parameter> parameters;
    final List<Pivot> pivots;
    final List<Edges> cells;
    /** For each pivot, a change so small that all the draws together could not show it. */
    final double[] negligible;

    /** The truth's parameters are those of the draws from {@code firstColumn} on. */
    public Grid(Truth exact, Draws draws, int firstColumn) {
        fromCoordinates = draws.support().equals(Optional.of(exact.newPoints().support()));
        truth = fromCoordinates ? exact : exact.forValues();
        this.firstColumn = firstColumn;
        threads = draws.support().isEmpty() ? Chunks.allCores() : 1;
        parameters = truth.parameters();
        pivots = truth.pivots();
        var byLaw = new IdentityHashMap<Tails, Edges>();
        cells = pivots.stream()
                .map(pivot -> byLaw.computeIfAbsent(pivot.law(), Cells::of))
                .toList();
        double sds = NEGLIGIBLE_ERRORS / Math.sqrt((double) draws.count());
        negligible =
                cells.stream().mapToDouble(edges -> sds * Cells.leastSd(edges)).toArray();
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
