package dev.conjugate.sampling.fit;

import java.util.List;

/** Fits one kind of proposal to a series of clouds, each time starting from the last fit. */
interface Learner {
    Proposer fit(Cloud cloud);

    /** How many rounds to go on for without progress. */
    int patience();

    /** The coordinates whose tails the next cloud should hold more of than the target does. */
    default List<Integer> steering() {
        return List.of();
    }
}
