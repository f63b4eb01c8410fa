package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;

/** One law in a {@link Race}, which several groups may share. */
final class Runner {
    final Continuous law;

    /** How many groups have this law. */
    int copies;

    /** The point above which its tail is negligible. */
    double reach;

    /** After the race, the probability that one given group with this law is the highest. */
    double probability;

    Runner(Continuous law) {
        this.law = law;
    }
}
