package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Values;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads the wanted cells of a piece as FastCSV splits them. It only marks the lines that are not plain rows. */
final class PieceDecoder extends AbstractBaseCsvCallbackHandler<PieceDecoder> {

    /**
     * The records of a piece, if it starts with one.
     *
     * @param breaks its line breaks; negative if it has a fault or ends within quotes, where its records then stop
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Decoded(long[][] columns, LabelCodes[] codes, int records, BitSet odd, int breaks) {}

    private static final int UNWANTED = -1;
    private static final int DIFFERS = -1;

    private final PlainRequest.Wanted[] wanted;
    private final Kind[] kinds;
    private final PlainNumbers numbers;
    private final RowShape shape;
    private final boolean dropsEmpty;
    private final LabelCodes[] codes;

    /** For each column, its position among the wanted ones. */
    private final int[] positions;

    private final long[][] columns;
    private final BitSet odd = new BitSet();
    private int mostRecords;
    private int records;
    private int column;
    private boolean isOdd;

    /** The characters of the header that the line's cells have spelt so far. */
    private int spelt;

    PieceDecoder(PlainRequest request, PlainNumbers numbers, RowShape shape, char delimiter, LabelCodes[] codes) {
        this.numbers = numbers;
        this.shape = shape;
        this.codes = codes;
        dropsEmpty = delimiter == ' ';
        wanted = request.columns().toArray(new PlainRequest.Wanted[0]);
        kinds = new Kind[wanted.length];
        columns = new long[wanted.length][];
        positions = new int[shape.columns()];
        Arrays.fill(positions, UNWANTED);
        for (int i = 0; i < wanted.length; i++) {
            kinds[i] = wanted[i].field().kind();
            positions[wanted[i].column()] = i;
        }
    }

    /** Call it once. */
    Decoded decode(TextPiece piece, CsvReaderBuilder format, int expectedRecords) {
        // Each cell of a row ends in a delimiter or a line break. Only a piece with other lines can have more.
        mostRecords = piece.length() / shape.width() + 1;
        resize(Math.min(mostRecords, expectedRecords));
        int breaks;
        try {
            boolean isStopped = format.build(this, piece.reader()).iterator().hasNext();
            breaks = isStopped ? -1 : (int) getStartingLineNumber() - 1;
        } catch (CsvParseException e) {
            breaks = -1;
        }
        return new Decoded(columns, codes, records, odd, breaks);
    }

    @Override
    protected void handleBegin(long line) {
        column = 0;
        spelt = 0;
        isOdd = false;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        if (dropsEmpty && length == 0 && !inQuotes) {
            return;
        }
        int from = LineCells.trimStart(buffer, offset, offset + length);
        int to = LineCells.trimEnd(buffer, from, offset + length);
        if (spelt != DIFFERS) {
            compareWithOtherLines(buffer, from, to);
        }
        if (column >= positions.length) {
            isOdd |= from < to;
        } else if (positions[column] != UNWANTED) {
            int position = positions[column];
            long value = from == to ? PlainRows.ODD : value(position, buffer, from, to);
            columns[position][records] = value;
            isOdd |= value == PlainRows.ODD;
        }
        column++;
    }

    /** FastCSV goes on until it is given a record. */
    @Override
    protected @Nullable PieceDecoder buildRecord() {
        if (isOdd || column != shape.width() || spelt != DIFFERS) {
            odd.set(records);
        }
        if (++records == columns[0].length) {
            resize(records + records / 2 + 1);
        }
        return records < mostRecords ? null : this;
    }

    private void compareWithOtherLines(char[] buffer, int from, int to) {
        if (column == 0) {
            isOdd = RowShape.mayDecorate(from < to ? buffer[from] : '|', shape.isRuled());
        }
        String header = shape.header();
        for (int i = from; i < to && spelt != DIFFERS; i++) {
            spelt = spelt < header.length() && header.charAt(spelt) == buffer[i] ? spelt + 1 : DIFFERS;
        }
    }

    private long value(int position, char[] buffer, int from, int to) {
        Kind kind = kinds[position];
        if (kind == Kind.LABEL) {
            return LineCells.isMissing(buffer, from, to) ? PlainRows.ODD : codes[position].code(buffer, from, to);
        }
        if (kind == Kind.REAL) {
            return PlainRows.ofReal(numbers.real(buffer, from, to));
        }
        long count = numbers.count(buffer, from, to);
        return count >= 0 ? PlainRows.ofWhole(count, kind) : truth(position, buffer, from, to);
    }

    private long truth(int position, char[] buffer, int from, int to) {
        int code = wanted[position].hasDigits() ? LabelCodes.NONE : codes[position].code(buffer, from, to);
        if (code == LabelCodes.NONE) {
            return PlainRows.ODD;
        }
        Field field = wanted[position].field();
        int value =
                codes[position].meaning(code, text -> Values.isTruthWord(text) ? (int) Values.whole(field, text) : 2);
        return PlainRows.ofWhole(value, Kind.FLAG);
    }

    private void resize(int rows) {
        for (int i = 0; i < columns.length; i++) {
            columns[i] = records == 0 ? new long[rows] : Arrays.copyOf(columns[i], rows);
        }
    }
}
