package dev.conjugate.core.math;

import java.io.Serializable;

/** What defines a law of counts. Counts are doubles, because a heavy tail can pass 2^63. */
public interface CountTails extends Serializable {
    /** The largest count with any probability. */
    double largest();

    /** log P(K = k) for k in the support. */
    double logMass(double k);

    /** log P(K &le; k) if {@code lower}, else log P(K &gt; k), for k from 0 to below the largest count. */
    double logTail(double k, boolean lower);

    double mean();

    double sd();
}
