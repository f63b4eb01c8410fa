package dev.conjugate.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.Gzip;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.parquet.ParquetFiles;
import dev.conjugate.cli.parquet.PartFolder;
import dev.conjugate.cli.sheet.Workbook;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --data} names: a file or pipe in any format, a folder of Parquet files, or {@code -}.
 *
 * @param sheet the sheet to read if it is a workbook; null for its only one
 */
public record DataFile(
        Path path,
        InputStream standardInput,
        TableFormat format,
        @Nullable String sheet) implements RowFile {
    private static final int HEAD = 1024;

    /** The files that stand behind such a name. */
    public static List<Path> contents(Path path) {
        if (isStandardInput(path)) {
            return List.of(Path.of("/dev/stdin"));
        }
        return Files.isDirectory(path) ? PartFolder.files(path) : List.of(path);
    }

    @Override
    public <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader) {
        if (!isStandardInput(path) && Files.isDirectory(path)) {
            return ParquetFiles.inFolder(path, format).read(expectedNames, reader);
        }
        try (var spool = new Spool(standardInput);
                InputStream in = isStandardInput(path) ? standardInput : Files.newInputStream(path)) {
            var content = new Peeked(in);
            if (!content.head.startsWith(Gzip.SIGNATURE)) {
                boolean isInPlace = !isStandardInput(path) && Files.isRegularFile(path);
                return recognise(content, isInPlace, spool).read(expectedNames, reader);
            }
            try (InputStream unpacked = Gzip.unpack(content)) {
                return recognise(new Peeked(unpacked), false, spool).read(expectedNames, reader);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", name(), e);
        }
    }

    /** Parquet and xlsx have their index at the end, so they are copied unless they are files already. */
    private RowFile recognise(Peeked content, boolean isInPlace, Spool spool) throws IOException {
        String head = content.head;
        if (head.startsWith("PK\3\4")) {
            return new Workbook(name(), isInPlace ? path : spool.copy(name(), content), format, sheet);
        }
        if (head.startsWith("\320\317\21\340")) {
            throw new InputException(name() + " is a spreadsheet in the old .xls format, or one with a password;"
                    + " save it as .xlsx without a password, or as CSV");
        }
        if (head.matches("(?s)PAR1[\25\31].*")) {
            return ParquetFiles.single(name(), isInPlace ? path : spool.copy(name(), content), format);
        }
        return JsonRows.recognises(head)
                ? new JsonRows(name(), content, format)
                : TableSource.of(name(), content, format);
    }

    private String name() {
        return isStandardInput(path) ? "standard input" : path.toString();
    }

    private static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    /** A stream whose first bytes are known, one to a character, and still to be read. */
    private static final class Peeked extends PushbackInputStream {
        final String head;

        Peeked(InputStream in) throws IOException {
            super(in, HEAD);
            byte[] first = readNBytes(HEAD);
            unread(first);
            head = new String(first, ISO_8859_1);
        }

        /** A pipe that was opened by its name fails when asked. */
        @Override
        public int available() {
            return 0;
        }
    }
}
