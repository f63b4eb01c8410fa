package dev.conjugate.cli.array;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.validation.row.InputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the formats of arrays apart by their first bytes. */
final class ArrayFormats {
    private ArrayFormats() {}

    /** Empty if the file is in none of them. */
    static Optional<ArrayFile> open(PlainFile file, @Nullable String from) {
        String name = file.name().toString();
        String head = file.head(8);
        if (head.startsWith(Npy.MAGIC)) {
            return Optional.of(NpyFile.open(name, file.path()));
        }
        if (head.startsWith("PK\3\4") || head.startsWith("PK\5\6")) {
            return Optional.of(NpzFile.open(name, file.path(), from));
        }
        if (Hdf5File.isOne(file)) {
            return Optional.of(new Hdf5File(name, file.path(), from));
        }
        if (head.matches("(?s)CDF[\1\2\5].*")) {
            throw new InputException(
                    name + " is classic NetCDF-3; save the draws as NetCDF-4, as ArviZ's to_netcdf does");
        }
        if (head.matches("(?s)\200[\2-\5].*")) {
            throw new InputException(name + " is a Python pickle, which is never loaded; save the draws with"
                    + " numpy.savez or ArviZ's to_netcdf");
        }
        return Optional.empty();
    }
}
