package dev.conjugate.core.distribution;

/** A continuous law given by its two tails, so that neither is ever found by subtracting from 1. */
public interface Tails {
    /** P(X &le; x). */
    double below(double x);

    /** P(X &gt; x). */
    double above(double x);

    /** The x with P(X &le; x) = p. */
    double quantileBelow(double p);

    /** The x with P(X &gt; x) = p. */
    double quantileAbove(double p);
}
