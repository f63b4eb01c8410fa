package dev.conjugate.cli;

import dev.conjugate.cli.input.DataSource;
import dev.conjugate.cli.series.Start;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the rows come from, and how to read them. */
final class DataOptions {
    @Option(names = "--observe", paramLabel = "FIELD=VALUE,...", description = "One row; repeatable.")
    List<String> observations = new ArrayList<>();

    @Option(names = "--data", paramLabel = "FILE", description = "A table with a header; - is standard input.")
    @Nullable
    Path file;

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
        return file != null || !observations.isEmpty();
    }

    TableFormat format() {
        return TableFormat.of(encoding, delimiter, decimal);
    }

    /** The file that the rows are read from, which may stand behind standard input. */
    List<Path> inputs() {
        return file == null ? List.of() : List.of(isStandardInput(file) ? Path.of("/dev/stdin") : file);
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
        if (file == null) {
            return source;
        }
        return source.data(
                isStandardInput(file)
                        ? TableSource.of("standard input", console.in(), format)
                        : TableSource.of(file, format));
    }

    private static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }
}
