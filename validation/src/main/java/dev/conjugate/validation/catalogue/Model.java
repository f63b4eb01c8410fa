package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/** A catalogue entry: a model by the names that the command line uses. */
public interface Model {
    /** Which of the user's columns a model must be told about. */
    enum Columns {
        /** Its fields are fixed. */
        FIXED,
        /** The predictors and then the response. */
        REGRESSION,
        /** The variables. */
        VARIABLES
    }

    String name();

    /** What one row is, in a few words. */
    String description();

    /** The names of the hyperparameters; examples of them where the user names them. */
    List<String> hyperparameters();

    List<Field> fields();

    /** The fields that are given, not predicted, in a row to predict. */
    List<Field> knownFields();

    Columns columns();

    /** This model for the user's columns, as {@link #columns} describes them. Until then it has example ones. */
    Model withColumns(List<String> names);

    /**
     * A proper prior from typed hyperparameters. Beta, Gamma and Normal priors may instead be given as {@code mean} and
     * {@code sd}, or as two quantiles such as {@code q5} and {@code q95}.
     */
    Belief prior(Map<String, String> hyperparameters);

    default Belief prior(String hyperparameters) {
        return prior(Assignments.parse(hyperparameters));
    }

    /** The usual non-informative prior, which may be improper. */
    Belief referencePrior();

    /** A saved belief, which may be improper; see {@link Belief#grewFromReference}. */
    Belief restore(Hyperparameters hyperparameters, boolean grewFromReference);

    /** The priors and data on which the suite tries this model. */
    List<Regime> regimes();

    /** A moderate prior and a dozen rows. */
    default Regime ordinary() {
        return regimes().stream()
                .filter(regime -> regime.name().equals(Regimes.ORDINARY))
                .findFirst()
                .orElseThrow();
    }

    /** A row with example values in its known fields. */
    Row knownRow(UniformRandomProvider rng);

    /** What might be observed at these parameter values, in the order of {@link Belief#predict}. */
    double[] simulate(double[] parameters, Row known, UniformRandomProvider rng);
}
