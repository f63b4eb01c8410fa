package dev.conjugate.cli.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.conjugate.validation.row.InputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** The start of a stream, kept so that it can be split in several ways before the stream is read once. */
final class TextPreview implements Preview, AutoCloseable {
    private static final int MAX_BYTES = 256 * 1024;

    private static final Map<String, String> NOT_TEXT = Map.of(
            "PK\3\4", "a spreadsheet or zip file; save the table as CSV",
            "\320\317\21\340", "a spreadsheet; save the table as CSV",
            "PAR1\25", "a Parquet file; save the table as CSV",
            "\37\213", "compressed with gzip; unpack it first");

    /** NumPy's savetxt writes the header as a comment, with the first row of numbers right below it. */
    private static final Pattern COMMENTED_HEADER =
            Pattern.compile("(# )\\p{Alpha}[^\r\n]*+\r?\n *+-?\\d[-+.\\deE,;\t ]*+[\r\n]");

    /** That of UTF-32LE starts with that of UTF-16LE. */
    private static final List<ByteOrderMark> MARKS = List.of(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE);

    private final InputStream rest;
    private final byte[] head;
    private final String bytesAsText;
    private final boolean[] hasByte = new boolean[256];
    private final int start;
    private final Charset encoding;
    private final boolean hasComments;
    private final Map<Character, List<Line>> splits = new HashMap<>();
    private @Nullable TextLines reading;

    TextPreview(String name, InputStream in, Charset encoding, boolean hasComments) throws IOException {
        this.rest = in;
        this.head = in.readNBytes(MAX_BYTES);
        this.bytesAsText = new String(head, ISO_8859_1);
        for (byte each : head) {
            hasByte[each & 0xFF] = true;
        }
        Matcher commented = COMMENTED_HEADER.matcher(bytesAsText);
        Optional<ByteOrderMark> mark = MARKS.stream()
                .filter(each -> bytesAsText.startsWith(new String(each.getBytes(), ISO_8859_1)))
                .findFirst();
        this.start = commented.lookingAt()
                ? commented.end(1)
                : mark.map(ByteOrderMark::length).orElse(0);
        this.encoding = mark.map(each -> Charset.forName(each.getCharsetName())).orElse(encoding);
        this.hasComments = hasComments;
        NOT_TEXT.forEach((signature, kind) -> {
            if (bytesAsText.startsWith(signature)) {
                throw new InputException(name + " is " + kind);
            }
        });
        if (isBinary()) {
            throw new InputException(name + " is a binary file of a kind that conjugate does not read; save it as CSV");
        }
    }

    /** Text has few control characters, or else it is UTF-16 or UTF-32 with many plain letters and digits. */
    private boolean isBinary() {
        int length = Math.min(head.length, 1024);
        Predicate<String> hasControls = text ->
                text.chars().filter(c -> c < ' ' && (c < '\t' || c > '\r')).count() > 1 + text.length() / 50;
        return hasControls.test(new String(head, 0, length, encoding))
                && Stream.of("UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")
                        .map(wide -> new String(head, 0, length, Charset.forName(wide)))
                        .noneMatch(text -> !hasControls.test(text)
                                && (text.startsWith("\ufeff")
                                        || text.chars().filter(c -> c < 0x80).count() > text.length() / 8));
    }

    @Override
    public String place(long line) {
        return "line " + line;
    }

    @Override
    public boolean contains(char delimiter) {
        return contains(String.valueOf(delimiter));
    }

    private boolean contains(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        for (byte each : bytes) {
            if (!hasByte[each & 0xFF]) {
                return false;
            }
        }
        return bytes.length == 1 || bytesAsText.contains(new String(bytes, ISO_8859_1));
    }

    @Override
    public @Nullable Character excelHint() {
        List<Line> lines = contains("=") ? lines('\t') : List.of();
        String first =
                lines.isEmpty() || lines.get(0).number() > 1 ? "" : lines.get(0).first();
        return first.matches("(?is)sep=[,;|].*") ? first.charAt(4) : null;
    }

    @Override
    public List<Line> lines(char delimiter) {
        return splits.computeIfAbsent(delimiter, this::split);
    }

    @Override
    public Lines reader(char delimiter, long firstLine, LineCells cells) {
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head, start, head.length - start), rest);
        var text = new InputStreamReader(new BufferedInputStream(whole, 1 << 16), encoding);
        reading = new TextLines(text, builder(delimiter).allowUnclosedQuote(false), delimiter, firstLine, cells);
        return reading;
    }

    @Override
    public void close() {
        if (reading != null) {
            reading.close();
        }
    }

    private List<Line> split(char delimiter) {
        List<Line> lines = new ArrayList<>();
        InputStream in = new ByteArrayInputStream(head, start, head.length - start);
        Iterator<LineCells> reader = builder(delimiter)
                .build(new CsvLine(new LineCells(), delimiter, 0), in, encoding)
                .iterator();
        int rows = 0;
        try {
            while (rows < RowCursor.FIRST_ROWS && reader.hasNext()) {
                LineCells cells = reader.next();
                if (!cells.isBlankFrom(0)) {
                    lines.add(Line.of(cells, delimiter));
                    rows += cells.isComment() ? 0 : 1;
                }
            }
        } catch (CsvParseException e) {
            // If this is the right delimiter, the reader of the whole stream meets the same fault and reports it.
            return lines;
        }
        boolean lastIsCut = head.length == MAX_BYTES && rows < RowCursor.FIRST_ROWS;
        return lastIsCut && rows > 1 ? lines.subList(0, lines.size() - 1) : lines;
    }

    private CsvReader.CsvReaderBuilder builder(char delimiter) {
        // Spaces around quotes need FastCSV's slower parser, so only a file that has them gets it.
        boolean padsQuotes = contains(delimiter + " \"") || contains("\" " + delimiter);
        return CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .commentStrategy(hasComments ? CommentStrategy.READ : CommentStrategy.NONE)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padsQuotes && delimiter != ' ')
                .maxBufferSize(Table.MAX_LINE_LENGTH);
    }
}
