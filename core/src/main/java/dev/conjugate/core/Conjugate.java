package dev.conjugate.core;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/** An immutable belief about a model's parameters. A posterior is of the same type, and so is the next prior. */
public interface Conjugate<S extends Summary<S>> extends Serializable {
    /** The posterior after the data. It may be improper if this belief is, and can then still take more data. */
    Conjugate<S> update(S data);

    /**
     * The log probability, or density, of the rows as given, constants included. So the evidence of A and B is that of
     * A plus that of B after the update by A.
     *
     * @throws ImproperException if this belief is improper
     */
    double logEvidence(S data);

    /** The hyperparameters by name, from which the model's static {@code restore} builds an equal belief. */
    Map<String, Object> state();

    /** Whether the density has a finite integral. Only reference priors, and their early posteriors, do not. */
    boolean isProper();

    /**
     * Forgets old evidence, for parameters that drift. Each row seen so far counts {@code keep} times as much, and the
     * original prior keeps its full weight: the density becomes this one to the power {@code keep}, times the
     * original's to the power {@code 1 - keep}. Without new data, repeated calls lead back to the original.
     *
     * @param keep the share of the evidence to keep, above 0 and at most 1
     * @param original the prior that this belief grew from, of the same model. If it is improper, the result may be too
     */
    Conjugate<S> discount(double keep, Conjugate<S> original);

    /**
     * The belief about each parameter on its own.
     *
     * @throws ImproperException if this belief is improper
     */
    List<Marginal> marginals();

    /**
     * Writes exact joint draws to {@code columns[parameter][0..count)}, with parameters ordered as in {@link #marginals}.
     *
     * @throws ImproperException if this belief is improper
     */
    void fill(UniformRandomProvider rng, double[][] columns, int count);
}
