package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * One question, put to both sides.
 *
 * @param logEvidence empty under an improper prior
 * @param likelihood the samplers' own reduction of the rows
 */
public record Problem(Belief prior, Belief posterior, OptionalDouble logEvidence, Likelihood likelihood) {
    /** Feeds both sides in one pass over the rows. */
    public static Problem of(Belief start, Consumer<Consumer<Row>> rows) {
        Data data = start.newData();
        RowLikelihood likelihood = start.newLikelihood();
        rows.accept(row -> {
            data.add(row);
            if (row.repeat() > 0) {
                likelihood.add(row);
            }
        });
        Belief prior = start.including(data.categories());
        return new Problem(prior, prior.update(data), prior.logEvidence(data), likelihood.forParametersOf(prior));
    }

    public static Problem of(Belief prior, List<Row> rows) {
        return of(prior, rows::forEach);
    }

    /** Prior times likelihood: all that a sampler is told. */
    public Target target() {
        return likelihood.times(prior.density());
    }
}
