package dev.conjugate.cli.table;

import dev.conjugate.cli.file.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A file or a stream that holds a table, and the name that messages call it. */
public record TableSource(String name, Opener opener, TableFormat format) implements RowFile {
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** A stream, which can be read once and is closed then. */
    public static TableSource of(String name, InputStream in, TableFormat format) {
        return new TableSource(name, () -> in, format);
    }

    @Override
    public <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader) {
        return read(expectedNames, false, reader::apply);
    }

    /**
     * Opens the table, hands it to the reader and closes it.
     *
     * @param expectedNames column names that help to tell the header from a title
     * @param hasComments whether a line that starts with {@code #} is a comment
     */
    public <T> T read(Collection<String> expectedNames, boolean hasComments, Function<Table, T> reader) {
        return open(hasComments, preview -> reader.apply(new Table(name, format, preview, expectedNames)));
    }

    /** The same for a table without a header, whose columns have these names. The format must state the delimiter. */
    public <T> T readBare(List<String> names, Function<Table, T> reader) {
        var layout = new LayoutFinder.Layout(Objects.requireNonNull(format.delimiter()), 1, false);
        return open(true, preview -> reader.apply(new Table(name, format, preview, layout, names)));
    }

    private <T> T open(boolean hasComments, Function<Preview, T> reader) {
        try (InputStream in = opener.open();
                var preview = new TextPreview(name, in, format.encoding(), hasComments)) {
            return reader.apply(preview);
        } catch (IOException e) {
            throw FileErrors.cannot("read", name, e);
        }
    }
}
