package dev.conjugate.cli.array;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A file of {@code numpy.savez} or {@code savez_compressed}: a zip of .npy files.
 *
 * @param entries the arrays in each entry, by the entry's name without its suffix
 */
public record NpzFile(String name, Path path, Map<String, List<NamedArray>> entries, Optional<String> whole)
        implements ArrayFile {
    private static final String FORMAT = "a zip of NumPy arrays";
    private static final String SUFFIX = ".npy";
    private static final List<String> NAMES_OF_A_WHOLE = List.of("arr_0", "samples", "draws", "chain");

    /**
     * Reads the headers. Messages call the file {@code name}.
     *
     * @param from the array that holds all parameters, if the user names one
     */
    public static NpzFile open(String name, Path path, @Nullable String from) {
        Map<String, List<NamedArray>> entries = Damage.explained(name, FORMAT, () -> headers(path));
        if (entries.isEmpty()) {
            throw new InputException(name + " is a zip file without NumPy arrays; unpack it, or save the draws as CSV");
        }
        if (from != null && !entries.containsKey(from)) {
            throw new InputException(
                    name + " has no array " + Wording.quote(from) + "; it has " + Wording.list(entries.keySet()));
        }
        // An arr_0 beside an arr_1 is as likely one variable of several.
        List<String> wholes = from != null
                ? List.of(from)
                : NAMES_OF_A_WHOLE.stream()
                        .filter(key -> entries.containsKey(key) && !entries.containsKey("arr_1"))
                        .toList();
        return new NpzFile(name, path, entries, wholes.size() == 1 ? Optional.of(wholes.get(0)) : Optional.empty());
    }

    private static Map<String, List<NamedArray>> headers(Path path) throws IOException {
        Map<String, List<NamedArray>> entries = new LinkedHashMap<>();
        double largest = (double) Files.size(path) * MAX_COMPRESSION;
        try (var zip = new ZipFile(path.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(e -> e.getName().endsWith(SUFFIX)).toList()) {
                if (entry.getSize() > largest) {
                    throw new Damage("an array claims " + entry.getSize() + " bytes");
                }
                String key = entry.getName().substring(0, entry.getName().length() - SUFFIX.length());
                try (InputStream in = zip.getInputStream(entry)) {
                    entries.put(key, new Npy(key, in, entry.getSize()).arrays(key));
                }
            }
        }
        return entries;
    }

    @Override
    public List<NamedArray> arrays() {
        return entries.values().stream().flatMap(List::stream).toList();
    }

    @Override
    public void scan(Map<String, Elements> wanted) {
        Damage.explained(name, FORMAT, () -> {
            try (var zip = new ZipFile(path.toFile())) {
                for (var entry : entries.entrySet()) {
                    if (entry.getValue().stream().anyMatch(array -> wanted.containsKey(array.name()))) {
                        scan(zip, entry.getKey(), wanted);
                    }
                }
                return this;
            }
        });
    }

    private static void scan(ZipFile zip, String key, Map<String, Elements> wanted) throws IOException {
        ZipEntry entry = zip.getEntry(key + SUFFIX);
        // ZipFile does not compare the checksum itself.
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            new Npy(key, in, entry.getSize()).scan(in, wanted);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new Damage("the checksum of " + Wording.quote(key) + " is wrong");
            }
        }
    }
}
