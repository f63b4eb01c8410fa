package dev.conjugate.validation.bench;

/**
 * The time that a round takes, as a line through the latest one.
 *
 * @param draws of each chain in that round
 * @param seconds its whole time, with judging
 * @param slope the seconds for one more draw of each chain
 */
record Pace(long draws, double seconds, double slope) {
    static final Pace UNKNOWN = new Pace(0, 0, 0);

    /**
     * Starting and compiling do not grow with the draws, but writing them does, which only a second round shows.
     *
     * @param growingSeconds the part of the time that is known to grow: sampling and judging
     */
    Pace after(long newDraws, double newSeconds, double growingSeconds) {
        double measured = draws == 0 ? 0 : (newSeconds - seconds) / (double) (newDraws - draws);
        return new Pace(newDraws, newSeconds, Math.max(growingSeconds / (double) newDraws, measured));
    }

    /** The longest round that would end in that time. */
    double drawsWithin(double time) {
        return (double) draws + (time - seconds) / Math.max(Double.MIN_NORMAL, slope);
    }
}
