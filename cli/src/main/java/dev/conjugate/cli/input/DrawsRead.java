package dev.conjugate.cli.input;

import java.util.List;

/**
 * An account of one reading of files of draws.
 *
 * @param rowsPassedOver Stan's rows that are not draws: saved warm-up, and the variational means
 */
public record DrawsRead(long draws, List<ChainOrigin> chains, long rowsPassedOver) {

    public static DrawsRead sum(List<DrawsRead> parts) {
        return new DrawsRead(
                parts.stream().mapToLong(DrawsRead::draws).sum(),
                parts.stream().flatMap(part -> part.chains.stream()).toList(),
                parts.stream().mapToLong(DrawsRead::rowsPassedOver).sum());
    }
}
