package dev.conjugate.core;

import java.io.Serializable;

/**
 * All that a model needs to know about some rows of data. Summaries are immutable and merge in any order, so shards,
 * threads and cluster engines can each reduce their own part.
 */
public interface Summary<S extends Summary<S>> extends Serializable {
    /** The summary of this data together with the other's. */
    S merge(S other);
}
