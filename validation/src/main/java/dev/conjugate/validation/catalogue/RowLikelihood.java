package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.row.Row;

/** Rows reduced, apart from any summary, to the likelihood that the samplers see. */
public interface RowLikelihood {
    /** Takes a row that {@link Data#add} has accepted. */
    void add(Row row);

    /** The likelihood of the parameters of a belief of the same model. */
    Likelihood forParametersOf(Belief belief);
}
