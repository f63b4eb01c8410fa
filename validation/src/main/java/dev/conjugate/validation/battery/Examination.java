package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Binner;
import dev.conjugate.validation.binning.Grid;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One pass of draws against one truth, as an accumulator; {@link Battery#conclude} then gives the verdict. */
public final class Examination implements Accumulator<Examination> {
    final Grid grid;
    final Draws draws;
    final Binner binner;
    final CellWeights cellWeights;
    final Products products;
    final Repeats repeats;
    // These two are for draws that depend on each other.
    final Optional<Stays> stays;
    final Optional<Series> series;
    // These two are for stored draws that are said to be independent or chains.
    final Optional<Recurrence> recurrence;
    final Optional<Interleaving> interleaving;
    private final int firstColumn;

    private Examination(Grid grid, Draws draws, int firstColumn) {
        this.grid = grid;
        this.draws = draws;
        this.firstColumn = firstColumn;
        int pivots = grid.pivots().size();
        binner = new Binner(grid);
        cellWeights = new CellWeights(pivots);
        products = new Products(pivots);
        repeats = new Repeats(draws.count());
        boolean isIndependent = draws.kind() == Draws.Kind.INDEPENDENT || draws.kind() == Draws.Kind.WEIGHTED;
        stays = isIndependent ? Optional.empty() : Optional.of(new Stays(draws));
        series = isIndependent ? Optional.empty() : Optional.of(new Series(draws, pivots, Score.singles(pivots)));
        boolean mayBeMislabelled = draws.support().isEmpty() && (isIndependent || draws.kind() == Draws.Kind.CHAINS);
        recurrence = mayBeMislabelled ? Optional.of(new Recurrence(draws)) : Optional.empty();
        interleaving = draws.kind() == Draws.Kind.CHAINS ? Optional.of(new Interleaving(pivots)) : Optional.empty();
    }

    /** Examinations of all the parameters of the draws. */
    public static Supplier<Examination> of(Truth exact, Draws draws) {
        List<Parameter> parameters = exact.parameters();
        if (draws.parameters() != parameters.size()) {
            throw new IllegalArgumentException("the draws must have " + parameters.size() + " parameters ("
                    + parameters.stream().map(Parameter::name).collect(Collectors.joining(", ")) + "), but have "
                    + draws.parameters());
        }
        return ofColumn(exact, draws, 0);
    }

    /** Examinations of one parameter of the draws against its marginal law. */
    public static Supplier<Examination> ofColumn(Truth marginal, Draws draws, int parameter) {
        var grid = new Grid(marginal, draws, parameter);
        return () -> new Examination(grid, draws, parameter);
    }

    @Override
    public void add(Block block) {
        int[][] cells = binner.bin(block);
        stays.ifPresent(chains -> chains.follow(block, cells));
        series.ifPresent(sums -> sums.add(block, cells));
        recurrence.ifPresent(sample -> sample.add(block, binner));
        interleaving.ifPresent(start -> start.add(block, cells));
        cellWeights.add(block, cells);
        products.add(block, cells);
        repeats.add(block.points().value(firstColumn), block.size());
    }

    @Override
    public Examination fork() {
        return new Examination(grid, draws, firstColumn);
    }

    @Override
    public void merge(Examination later) {
        if (series.isPresent()) {
            throw new UnsupportedOperationException(
                    "draws that depend on each other must be read in order, on one thread");
        }
        binner.oddities().merge(later.binner.oddities());
        recurrence.ifPresent(sample -> sample.merge(later.recurrence.orElseThrow()));
        cellWeights.merge(later.cellWeights);
        products.merge(later.products);
        repeats.merge(later.repeats);
    }
}
