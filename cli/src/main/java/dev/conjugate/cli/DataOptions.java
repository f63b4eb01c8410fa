package dev.conjugate.cli;

import dev.conjugate.cli.format.DataFile;
import dev.conjugate.cli.input.DataSource;
import dev.conjugate.cli.series.Start;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the rows come from, and how to read them. */
final class DataOptions {
    @Option(names = "--observe", paramLabel = "FIELD=VALUE,...", description = "One row; repeatable.")
    List<String> observations = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "CSV, JSON Lines, xlsx or Parquet, perhaps gzipped; - is standard input. Repeatable.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet to read, where a workbook has several.")
    @Nullable
    String sheet;

    @Option(names = "--column", paramLabel = "FIELD=HEADER", description = "The column that holds a field; repeatable.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--set", paramLabel = "FIELD=VALUE", description = "The same value on every row; repeatable.")
    List<String> constants = new ArrayList<>();

    @Option(names = "--skip-missing", description = "Drop and count the rows with an empty or NA cell.")
    boolean skipMissing;

    @Option(names = "--keep-all-rows", description = "Rows that look like totals or footnotes are data.")
    boolean keepAllRows;

    @Option(names = "--na-is-label", description = "NA names a category or group, and is not missing.")
    boolean naIsLabel;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding. Default: UTF-8.")
    @Nullable
    String encoding;

    @Option(
            names = "--delimiter",
            paramLabel = "NAME",
            description = "comma, semicolon, tab, pipe or space. Default: found from the file.")
    @Nullable
    String delimiter;

    @Option(names = "--decimal", paramLabel = "NAME", description = "point or comma. Default: found from the file.")
    @Nullable
    String decimal;

    boolean hasRows() {
        return !files.isEmpty() || !observations.isEmpty();
    }

    TableFormat format() {
        return TableFormat.of(encoding, delimiter, decimal);
    }

    /** The files that the rows are read from, which may be in a folder or stand behind standard input. */
    List<Path> inputs() {
        return files.stream().flatMap(file -> DataFile.contents(file).stream()).toList();
    }

    DataSource source(Start start, Console console) {
        TableFormat format = format();
        var source = new DataSource(start.model().fields())
                .observe(observations)
                .columns(columns)
                .set(constants)
                .skipMissing(skipMissing)
                .keepAllRows(keepAllRows)
                .naIsLabel(naIsLabel)
                .categories(start.categories());
        refuseRepeats();
        files.forEach(file -> source.data(new DataFile(file, console.in(), format, sheet)));
        return source;
    }

    private void refuseRepeats() {
        Map<Object, Path> seen = new HashMap<>();
        for (Path file : inputs()) {
            Path first = seen.putIfAbsent(identity(file), file);
            if (first != null) {
                String alias = first.equals(file) ? "" : ", also as " + first;
                throw new InputException("--data gives " + file + " twice" + alias + ", so its rows would count twice");
            }
        }
    }

    /** What is equal for all the names and links of one file. */
    private static Object identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return key != null ? key : file.toRealPath();
        } catch (IOException e) {
            // The reader says what is wrong with it.
            return file;
        }
    }
}
