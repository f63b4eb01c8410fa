package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A text file of draws, which can be read many times. */
record TextFile(PlainFile plain, TableFormat format) {
    Path name() {
        return plain.name();
    }

    <T> T read(DrawColumns naming, Function<Table, T> reader) {
        return read(
                Stream.concat(naming.expectedNames().stream(), LongColumn.EXPECTED_NAMES.stream())
                        .toList(),
                reader);
    }

    <T> T read(List<String> expected, Function<Table, T> reader) {
        return source(format).read(expected, true, reader);
    }

    /** Reads a table that has no header, and tabs or spaces between these columns. */
    <T> T readBare(List<String> columns, Function<Table, T> reader) {
        char delimiter = plain.head(256).contains("\t") ? '\t' : ' ';
        return source(new TableFormat(format.encoding(), delimiter, format.decimalMark()))
                .readBare(columns, reader);
    }

    private TableSource source(TableFormat chosen) {
        return new TableSource(name().toString(), () -> Files.newInputStream(plain.path()), chosen);
    }
}
