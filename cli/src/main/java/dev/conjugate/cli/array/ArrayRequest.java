package dev.conjugate.cli.array;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How the user says that files of arrays are to be read.
 *
 * @param axes {@code --axes}; empty if the files must tell
 * @param from {@code --from}: a group of an HDF5 file, or an array of an .npz
 * @param chains how many the sampler was asked for, if that is known
 */
public record ArrayRequest(List<AxisRole> axes, @Nullable String from, OptionalInt chains) {
    public static final ArrayRequest DEFAULT = new ArrayRequest(List.of(), null, OptionalInt.empty());
}
