package dev.conjugate.cli.input;

/**
 * An account of one reading of {@link DrawFiles}.
 *
 * @param rowsPassedOver Stan's rows that are not draws: saved warm-up, and the variational means
 */
public record DrawsRead(long draws, int chains, long rowsPassedOver) {

    DrawsRead plus(DrawsRead other) {
        return new DrawsRead(draws + other.draws, chains + other.chains, rowsPassedOver + other.rowsPassedOver);
    }
}
