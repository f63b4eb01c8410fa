package dev.conjugate.cli.input;

import java.util.List;
import java.util.stream.Stream;

/**
 * An account of one reading of {@link DrawFiles}.
 *
 * @param rowsPassedOver Stan's rows that are not draws: saved warm-up, and the variational means
 */
public record DrawsRead(long draws, List<ChainOrigin> chains, long rowsPassedOver) {

    DrawsRead plus(DrawsRead other) {
        List<ChainOrigin> all =
                Stream.concat(chains.stream(), other.chains.stream()).toList();
        return new DrawsRead(draws + other.draws, all, rowsPassedOver + other.rowsPassedOver);
    }
}
