package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text, which is read in pieces. Once plain rows are asked for, the pieces ahead are decoded side by side,
 * each as if it started with a record. That is used only where it proves true. All other lines, and so all faults, come
 * from one splitter, which runs on from piece to piece until a record and a piece end together.
 */
final class TextLines implements Lines, AutoCloseable {

    /** In characters. Pieces are short at first, since their lines are read one by one. */
    private static final int SHORT_PIECE = 1 << 13;

    private static final int LONG_PIECE = 1 << 16;
    private static final int PIECES_AHEAD = 8;

    private record Ahead(TextPiece piece, @Nullable Supplier<PieceDecoder.Decoded> decoded) {}

    private final Reader text;
    private final CsvReaderBuilder format;
    private final char delimiter;
    private final LineCells cells;
    private final Deque<Ahead> ahead = new ArrayDeque<>();
    private final Queue<LabelCodes[]> spareCodes = new ConcurrentLinkedQueue<>();
    private @Nullable Helpers helpers;
    private TextPiece lastRead = TextPiece.START;
    private int expectedRecords = 1024;

    private TextPiece piece = TextPiece.START;
    private long linesBefore;

    /** Those of the piece; negative until they are needed. */
    private int breaks = -1;

    /** The rows of the piece, if it starts with a record and was decoded. */
    private @Nullable PlainRows rows;

    private boolean isDecodedWhole;

    /** The records that were handed on since the last piece that started with one. */
    private long position;

    private @Nullable Splitter splitter;

    TextLines(Reader text, CsvReaderBuilder format, char delimiter, long firstLine, LineCells cells) {
        this.text = text;
        this.format = format;
        this.delimiter = delimiter;
        this.cells = cells;
        advance(false);
        splitter = new Splitter((int) firstLine - 1);
    }

    @Override
    public boolean next() {
        while (true) {
            if (!isUsedUp()) {
                splitter = splitter == null ? new Splitter(0) : splitter;
                if (splitter.moveTo(position++)) {
                    return true;
                }
            }
            if (piece.isLast()) {
                return false;
            }
            advance(true);
        }
    }

    @Override
    public @Nullable PlainRows nextPlain(PlainRequest request, RowShape shape) {
        while (ahead.size() < PIECES_AHEAD && !lastRead.isLast()) {
            decodeAnother(request, shape);
        }
        if (isUsedUp() && !piece.isLast()) {
            advance(true);
        }
        int length = rows != null && position < rows.size() ? rows.startRun((int) position) : 0;
        position += length;
        return length > 0 ? rows : null;
    }

    @Override
    public void close() {
        if (helpers != null) {
            helpers.close();
        }
    }

    private boolean isUsedUp() {
        return rows != null && isDecodedWhole && position == rows.size();
    }

    private void decodeAnother(PlainRequest request, RowShape shape) {
        // A piece holds many rows, however wide they are.
        TextPiece next = lastRead.following(text, Math.max(LONG_PIECE, Math.min(256 * shape.width(), 4 * LONG_PIECE)));
        lastRead = next;
        if (next.isLast() ? next.failure() != null : !next.endsLine()) {
            ahead.add(new Ahead(next, null));
            return;
        }
        PlainNumbers numbers = request.numbers().get();
        int expected = expectedRecords;
        helpers = helpers == null ? new Helpers() : helpers;
        ahead.add(new Ahead(next, helpers.start(() -> {
            LabelCodes[] spare = spareCodes.poll();
            LabelCodes[] codes = spare == null ? request.newCodes() : spare;
            var decoded = new PieceDecoder(request, numbers, shape, delimiter, codes).decode(next, format, expected);
            spareCodes.add(codes);
            return decoded;
        })));
    }

    private void advance(boolean startsRecord) {
        linesBefore += breaks();
        if (ahead.isEmpty()) {
            lastRead = lastRead.following(text, SHORT_PIECE);
            ahead.add(new Ahead(lastRead, null));
        }
        Ahead next = ahead.remove();
        piece = next.piece;
        breaks = -1;
        rows = null;
        if (!startsRecord) {
            return;
        }
        splitter = null;
        position = 0;
        if (next.decoded != null) {
            PieceDecoder.Decoded decoded = next.decoded.get();
            long before = linesBefore;
            rows = new PlainRows(
                    decoded.columns(),
                    decoded.codes(),
                    decoded.records(),
                    decoded.odd(),
                    row -> readAgain(next.piece, before, row));
            breaks = decoded.breaks();
            isDecodedWhole = breaks >= 0;
            expectedRecords = decoded.records() + decoded.records() / 16 + 1;
        }
    }

    private int breaks() {
        breaks = breaks < 0 ? piece.countBreaks() : breaks;
        return breaks;
    }

    private RowCells readAgain(TextPiece from, long before, int row) {
        var handler = new CsvLine(new LineCells(), delimiter, before);
        handler.passOver(row);
        return format.build(handler, from.reader()).stream()
                .skip(row)
                .findFirst()
                .orElseThrow();
    }

    /** Splits the text from the start of the present piece on. */
    private final class Splitter extends Reader {

        private final CsvLine handler = new CsvLine(cells, delimiter, linesBefore);
        private final Iterator<LineCells> records;
        private long done;
        private int offset;

        Splitter(int linesToSkip) {
            CsvReader<LineCells> reader = format.build(handler, this);
            reader.skipLines(linesToSkip);
            records = reader.iterator();
        }

        /** Puts this record in the cells, or returns false if the splitter has ended before it. */
        boolean moveTo(long record) {
            handler.passOver(record - done);
            for (; done <= record; done++) {
                if (!records.hasNext()) {
                    return false;
                }
                records.next();
            }
            return true;
        }

        @Override
        public int read(char[] buffer, int at, int most) throws IOException {
            while (offset == piece.length()) {
                if (piece.failure() != null) {
                    throw piece.failure();
                }
                // FastCSV starts a record before it asks for its text.
                if (piece.isLast()
                        || (!ahead.isEmpty() && piece.endsLine() && handler.line() > linesBefore + breaks())) {
                    return -1;
                }
                advance(false);
                offset = 0;
            }
            int length = Math.min(most, piece.length() - offset);
            System.arraycopy(piece.chars(), offset, buffer, at, length);
            offset += length;
            return length;
        }

        @Override
        public void close() {}
    }
}
