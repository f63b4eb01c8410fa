package dev.conjugate.cli.array;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file of {@code numpy.save}: one array without a name, or the fields of a structured one. */
public record NpyFile(String name, Path path, List<NamedArray> arrays, Optional<String> whole) implements ArrayFile {
    private static final String FORMAT = "a NumPy array";

    /** Messages call the file {@code name}. */
    public static NpyFile open(String name, Path path) {
        return Damage.explained(name, FORMAT, () -> {
            try (InputStream in = Files.newInputStream(path)) {
                var npy = new Npy("", in, Files.size(path));
                return new NpyFile(name, path, npy.arrays(""), npy.isStructured() ? Optional.empty() : Optional.of(""));
            }
        });
    }

    @Override
    public void scan(Map<String, Elements> wanted) {
        Damage.explained(name, FORMAT, () -> {
            try (InputStream in = Files.newInputStream(path)) {
                new Npy("", in, Files.size(path)).scan(in, wanted);
                return this;
            }
        });
    }
}
