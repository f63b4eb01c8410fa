package dev.conjugate.core;

import java.io.Serializable;

/** An immutable belief about a model's parameters. A posterior is of the same type, and so is the next prior. */
public interface Conjugate<S extends Summary<S>> extends Serializable {
    /** The posterior after the data. */
    Conjugate<S> update(S data);
}
