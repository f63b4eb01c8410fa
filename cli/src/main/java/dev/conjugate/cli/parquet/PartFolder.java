package dev.conjugate.cli.parquet;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A folder of part files, as Spark, Hive, pyarrow, Polars and DuckDB write them. */
public final class PartFolder {
    /** These tables keep the files of their earlier versions too, and only their log tells which are current. */
    private static final Map<String, String> LOGS = Map.of("_delta_log", "Delta Lake", ".hoodie", "Hudi");

    private static final Set<String> NULLS = Set.of("__HIVE_DEFAULT_PARTITION__", "NULL");

    private PartFolder() {}

    /** The data files at any depth, by name. Markers and checksums, which start with _ or a point, are left out. */
    public static List<Path> files(Path folder) {
        LOGS.forEach((log, kind) -> {
            if (Files.exists(folder.resolve(log))) {
                throw new InputException(folder + " is a " + kind
                        + " table, which may hold rows that were deleted or replaced; export it as plain Parquet");
            }
        });
        if (Files.exists(folder.resolve("_temporary"))) {
            throw new InputException(folder + " holds _temporary, so the job that writes it has not finished");
        }
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> Files.isRegularFile(file) && !isHidden(folder.relativize(file)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.cannot("read", folder, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannot("read", folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** The columns that folders such as {@code country=DE} give to every row of a file. */
    static Map<String, Stored> partitions(Path folder, Path file) {
        Map<String, Stored> columns = new LinkedHashMap<>();
        Path relative = folder.relativize(file);
        for (int i = 0; i < relative.getNameCount() - 1; i++) {
            String[] pair = relative.getName(i).toString().split("=", 2);
            if (pair.length == 2) {
                Stored value = new Stored(Values.clean(unescape(pair[1])), CellKind.QUOTED);
                columns.put(Values.clean(unescape(pair[0])), NULLS.contains(pair[1]) ? Stored.EMPTY : value);
            }
        }
        return columns;
    }

    private static boolean isHidden(Path relative) {
        for (Path name : relative) {
            if (name.toString().matches("(?s)\\..*|_[^=]*")) {
                return true;
            }
        }
        return false;
    }

    private static String unescape(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
