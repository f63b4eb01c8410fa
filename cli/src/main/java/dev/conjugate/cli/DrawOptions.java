package dev.conjugate.cli;

import dev.conjugate.cli.array.ArrayRequest;
import dev.conjugate.cli.array.AxisRole;
import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.table.TableFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code check} and {@code bench} may be told about files of draws that do not say it themselves. */
final class DrawOptions {
    @Option(
            names = "--parameter",
            paramLabel = "NAME=HEADER",
            description =
                    "The column that holds a parameter; repeatable. A Normal's spread may be sd, variance or precision, and its matrix covariance or precision.")
    List<String> parameters = new ArrayList<>();

    @Mixin
    KindOptions kinds = new KindOptions();

    @Option(names = "--discard", paramLabel = "N", description = "Leave out the first N draws of each chain or walker.")
    @Nullable
    Long discard;

    @Option(
            names = "--axes",
            paramLabel = "AXIS,...",
            description = "The axes of an array in order, as in chain,draw,parameter. Walker or run may replace chain.")
    @Nullable
    String axes;

    /** See {@link ArrayRequest} for {@code from} and {@code chains}. */
    StoredDraws.Options options(TableFormat format, @Nullable String from, OptionalInt chains) {
        return new StoredDraws.Options(
                format,
                parameters,
                kinds.roles(),
                kinds.kind(),
                kinds.walkers(),
                discard == null ? OptionalLong.empty() : OptionalLong.of(discard),
                new ArrayRequest(axes == null ? List.of() : AxisRole.parse(axes), from, chains));
    }
}
