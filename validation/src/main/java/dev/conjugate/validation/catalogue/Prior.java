package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.function.Consumer;

/**
 * Where both sides start. The samplers' density is built from the hyperparameters as they were typed, and never read back
 * from the belief, so that a fault in one of {@code core}'s constructors reaches only the exact side.
 */
public record Prior(Belief belief, Hyperparameters typed) {
    /** Jeffreys' concentration, for each category that the reference prior meets. */
    private static final double NEW_CATEGORY = 0.5;

    public Target density() {
        Family<?> family = belief.model().family();
        return typed.components().isEmpty() ? family.density().apply(typed) : Mixtures.density(family, typed);
    }

    /** This prior with room for these categories too, if it admits new ones. */
    Prior including(List<String> categories) {
        Belief wider = belief.including(categories);
        return wider.equals(belief) ? this : new Prior(wider, typed.select(wider.categories(), NEW_CATEGORY));
    }

    /** Feeds both sides in one pass over the rows. */
    public Posed pose(Consumer<Consumer<Row>> rows) {
        Data data = belief.newData();
        Model.RowLikelihood simulated = feed(rows, data);
        Update exact = data.update(belief);
        Likelihood likelihood = likelihood(simulated, data);
        return new Posed(exact, likelihood, target(likelihood, data));
    }

    /** The support of the posterior, without the work of finding the exact one. */
    public Support support(Consumer<Consumer<Row>> rows) {
        Data data = belief.newData();
        return target(likelihood(feed(rows, data), data), data).support();
    }

    private Model.RowLikelihood feed(Consumer<Consumer<Row>> rows, Data data) {
        Model.RowLikelihood simulated = belief.model().likelihood().get();
        rows.accept(row -> {
            data.add(row);
            if (row.repeat() > 0) {
                simulated.add().accept(row);
            }
        });
        return simulated;
    }

    /** The exact side says only in which order the categories stand. */
    private Likelihood likelihood(Model.RowLikelihood simulated, Data data) {
        return simulated.likelihood().apply(belief.including(data.categories()).categories());
    }

    private Target target(Likelihood likelihood, Data data) {
        return likelihood.times(including(data.categories()).density());
    }
}
