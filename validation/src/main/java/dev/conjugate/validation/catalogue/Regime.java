package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.row.Row;
import java.util.List;

/**
 * A prior and data on which the suite tries a model.
 *
 * @param reach how much the suite asks of it
 */
public record Regime(String name, Prior prior, List<Row> rows, Reach reach) {
    public enum Reach {
        /** Must pass, and new data can be simulated from its posterior without overflow. */
        EVERYDAY,
        /** Must pass. */
        HARD,
        /** At the limits of doubles or of the samplers: may be inconclusive, but must not fail. */
        EXTREME
    }

    public boolean isOrdinary() {
        return name.equals(Regimes.ORDINARY);
    }

    public Posed pose() {
        return prior.pose(rows::forEach);
    }

    public Problem problem() {
        Posed posed = pose();
        return new Problem(
                posed.exact().model().name(),
                name,
                posed.target(),
                posed.truth(),
                posed.exact().logEvidence(),
                reach != Reach.EXTREME);
    }
}
