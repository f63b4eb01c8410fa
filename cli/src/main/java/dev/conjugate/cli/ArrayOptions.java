package dev.conjugate.cli;

import dev.conjugate.cli.array.ArrayRequest;
import dev.conjugate.cli.array.AxisRole;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options about binary files of draws. */
final class ArrayOptions {
    @Option(
            names = "--axes",
            paramLabel = "AXIS,...",
            description = "The axes of an array in order, as in chain,draw,parameter. Walker or run may replace chain.")
    @Nullable
    String axes;

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description = "The group of an HDF5 file, or the one array of an .npz, that holds the draws.")
    @Nullable
    String from;

    ArrayRequest request() {
        return new ArrayRequest(axes == null ? List.of() : AxisRole.parse(axes), from);
    }
}
