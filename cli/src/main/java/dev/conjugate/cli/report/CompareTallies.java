package dev.conjugate.cli.report;

import dev.conjugate.cli.report.plot.DrawTally;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.draws.Draws;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Gathers the plots of {@code compare} while its draws are made, so that they need not be made again. */
public final class CompareTallies {
    // Which parameters are plotted is known only afterwards.
    private final Map<Integer, Quantity> parameters = new TreeMap<>();
    private final IdentityHashMap<Draws, DrawTally> tallies = new IdentityHashMap<>();

    public CompareTallies(List<Marginal> marginals) {
        for (int p = 0; p < marginals.size(); p++) {
            int column = p;
            Quantity.of(marginals.get(p)).ifPresent(law -> parameters.put(column, law));
        }
    }

    /** An empty tally for a pass over these draws, in place of any earlier one. */
    public DrawTally start(Draws draws) {
        DrawTally tally = DrawTally.of(draws, parameters, false).get();
        tallies.put(draws, tally);
        return tally;
    }

    DrawTally of(Draws draws) {
        return Objects.requireNonNull(tallies.get(draws));
    }
}
