package dev.conjugate.cli.input;

import java.util.List;
import java.util.stream.Stream;

/**
 * An account of one reading of files of draws.
 *
 * @param rowsPassedOver Stan's rows that are not draws: saved warm-up, and the variational means
 * @param assumptions what a file did not say and was taken for granted, such as the order of columns without names
 */
public record DrawsRead(long draws, List<ChainOrigin> chains, long rowsPassedOver, List<String> assumptions) {
    public DrawsRead(long draws, List<ChainOrigin> chains, long rowsPassedOver) {
        this(draws, chains, rowsPassedOver, List.of());
    }

    public DrawsRead assuming(String more) {
        return new DrawsRead(
                draws,
                chains,
                rowsPassedOver,
                Stream.concat(assumptions.stream(), Stream.of(more)).toList());
    }

    public static DrawsRead sum(List<DrawsRead> parts) {
        return new DrawsRead(
                parts.stream().mapToLong(DrawsRead::draws).sum(),
                parts.stream().flatMap(part -> part.chains.stream()).toList(),
                parts.stream().mapToLong(DrawsRead::rowsPassedOver).sum(),
                parts.stream()
                        .flatMap(part -> part.assumptions.stream())
                        .distinct()
                        .toList());
    }
}
