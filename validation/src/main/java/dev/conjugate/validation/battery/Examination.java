package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Binner;
import dev.conjugate.validation.binning.Grid;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One pass of draws against one truth, as an accumulator; {@link Battery#conclude} then gives the verdict. */
public final class Examination implements Accumulator<Examination> {
    final Grid grid;
    final Draws draws;
    final Binner binner;
    final DrawTally tally;
    final Repeats repeats;
    private final int firstColumn;

    private Examination(Grid grid, Draws draws, int firstColumn) {
        this.grid = grid;
        this.draws = draws;
        this.firstColumn = firstColumn;
        int pivots = grid.pivots().size();
        binner = new Binner(grid);
        tally = draws.kind() == Draws.Kind.CHAINS
                ? new ChainTally(pivots, draws.parameters(), draws.chainLengths())
                : new WeightTally(pivots);
        repeats = new Repeats(draws.count());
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
        tally.add(block, binner.bin(block));
        repeats.add(block.points().value(firstColumn), block.size());
    }

    @Override
    public Examination fork() {
        return new Examination(grid, draws, firstColumn);
    }

    @Override
    public void merge(Examination later) {
        binner.oddities().merge(later.binner.oddities());
        tally.merge(later.tally);
        repeats.merge(later.repeats);
    }
}
