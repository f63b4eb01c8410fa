package dev.conjugate.validation.bench;

/**
 * The time that a round takes, as a line through the latest one.
 *
 * @param draws of each chain in that round
 * @param seconds its whole time, with judging
 * @param once the part of that which is not expected again
 * @param slope the seconds for one more draw of each chain
 */
record Pace(long draws, double seconds, double once, double slope) {
    static final Pace UNKNOWN = new Pace(0, 0, 0, 0);

    /**
     * What a first round spends beside sampling and judging is mostly compilation, which programs keep. Only a second round
     * shows how much of it recurs, and how much grows with the draws, as writing them does.
     *
     * @param growingSeconds the part of the time that is known to grow: sampling and judging
     */
    Pace after(long newDraws, double newSeconds, double growingSeconds) {
        double known = growingSeconds / (double) newDraws;
        return draws == 0
                ? new Pace(newDraws, newSeconds, newSeconds - growingSeconds, known)
                : new Pace(
                        newDraws, newSeconds, 0, Math.max(known, (newSeconds - seconds) / (double) (newDraws - draws)));
    }

    /** The longest round that would end in that time. */
    double drawsWithin(double time) {
        return (double) draws + (time - seconds + once) / Math.max(Double.MIN_NORMAL, slope);
    }
}
