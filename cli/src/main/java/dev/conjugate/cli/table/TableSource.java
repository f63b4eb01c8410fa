package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A file or a stream that holds a table. */
public final class TableSource {
    private final String name;
    private final Opener opener;
    private final TableFormat format;

    private interface Opener {
        InputStream open() throws IOException;
    }

    private TableSource(String name, Opener opener, TableFormat format) {
        this.name = name;
        this.opener = opener;
        this.format = format;
    }

    /** A file; {@code -} is standard input. */
    public static TableSource of(Path path, TableFormat format) {
        if (path.toString().equals("-")) {
            return of("standard input", System.in, format);
        }
        return new TableSource(path.toString(), () -> Files.newInputStream(path), format);
    }

    /** A stream, which can be read once and is closed then. */
    public static TableSource of(String name, InputStream in, TableFormat format) {
        return new TableSource(name, () -> in, format);
    }

    /** What messages call the source. */
    public String name() {
        return name;
    }

    /**
     * Opens the table, hands it to the reader and closes it.
     *
     * @param expectedNames column names that help to tell the header from a title
     * @param comments takes the text of each comment line below the header; null if {@code #} is ordinary text
     */
    public <T> T read(
            Collection<String> expectedNames, @Nullable BiConsumer<Table, String> comments, Function<Table, T> reader) {
        try (InputStream in = opener.open()) {
            return reader.apply(new Table(name, in, format, expectedNames, comments));
        } catch (NoSuchFileException e) {
            throw new InputException("cannot read " + name + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException("cannot read " + name + ": permission denied", e);
        } catch (IOException e) {
            throw new InputException("cannot read " + name + ": " + e.getMessage(), e);
        }
    }
}
