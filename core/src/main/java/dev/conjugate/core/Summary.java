package dev.conjugate.core;

import java.io.Serializable;
import java.util.Map;

/**
 * All that a model needs to know about some rows of data. Summaries are immutable and merge in any order, so shards,
 * threads and cluster engines can each reduce their own part.
 */
public interface Summary<S extends Summary<S>> extends Serializable {
    /** The totals by name, from which the class's static {@code restore} builds an equal summary. */
    Map<String, Object> state();

    /** An empty accumulator for more data of the same kind. */
    Reducer<S> newAccumulator();

    /** The summary of this data together with the other's. */
    default S merge(S other) {
        @SuppressWarnings("unchecked") // S is the implementing class
        S self = (S) this;
        Reducer<S> both = newAccumulator();
        both.include(self);
        both.include(other);
        return both.summary();
    }
}
