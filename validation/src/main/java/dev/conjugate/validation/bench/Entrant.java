package dev.conjugate.validation.bench;

import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.score.Cost;

/** A sampler set to one problem, as the bench sees it: a program, a folder of output, or code in this JVM. */
@FunctionalInterface
public interface Entrant {
    /**
     * One round.
     *
     * @param round counts from 1
     * @param draws of each chain
     * @param seconds the time left, which the entrant must keep to
     */
    record Request(int round, long seed, int chains, long draws, double seconds) {}

    /** Draws that have been made, and are yet to be judged. */
    @FunctionalInterface
    interface Output {
        /** Called once. */
        Judged judge(Battery battery);
    }

    record Judged(Assessment assessment, Cost cost) {}

    /**
     * Makes the draws. Any exception, also from judging them, ends this problem only.
     *
     * @throws NoDraws to say how it ended
     */
    Output run(Request request);

    /** False for output that was made beforehand, whose one round then gets the whole false-alarm level of its problem. */
    default boolean canRunAgain() {
        return true;
    }
}
