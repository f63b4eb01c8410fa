package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A prior or posterior of a catalogue model. */
public interface Belief {
    Model model();

    Conjugate<?> conjugate();

    Hyperparameters hyperparameters();

    /** Whether it is the reference prior or one of its posteriors. Only such a belief admits categories it has not met. */
    boolean grewFromReference();

    /** This belief with room for these categories too, if it admits new ones. */
    Belief including(List<String> categories);

    /** An empty summary for the exact side. */
    Data newData();

    Belief update(Data data);

    /** Empty under an improper prior. */
    OptionalDouble logEvidence(Data data);

    /** See {@link Conjugate#discount}. */
    Belief discount(double keep, Belief original);

    /** An empty likelihood for the samplers' side. */
    RowLikelihood newLikelihood();

    /** This belief's density, for use as a prior. */
    Target density();

    /**
     * What draws of this belief are judged against.
     *
     * @param spread how the draws state a Normal's spread, if not as the model does
     */
    Reference reference(Optional<Spread> spread);

    default Reference reference() {
        return reference(Optional.empty());
    }

    /** The predictive law of each outcome of a row with these known fields: one, or one per category or variable. */
    List<Prediction> predict(Row known);

    /** The rows that record outcomes from {@link Model#simulate}. */
    List<Row> rows(double[] outcomes, Row known);
}
