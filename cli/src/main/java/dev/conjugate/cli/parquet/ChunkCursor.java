package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.Stored;
import java.io.IOException;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** Decodes a flat column. It jumps over the pages that nobody asks for. */
final class ChunkCursor implements ColumnCursor {
    private static final ColumnValue NULL = ColumnValue.of(Stored.EMPTY);

    private final ParquetPart part;
    private final int chunk;
    private final ColumnType type;
    private final ColumnDescriptor descriptor;
    private final PrimitiveTypeName physicalType;
    private final ColumnValue reused = new ColumnValue();
    private ColumnValue last = NULL;
    private @Nullable ChunkPages pages;
    private @Nullable ColumnPage page;
    private @Nullable Dictionary dictionary;

    /** What {@link #read} makes of a null, and then of each entry of the dictionary; empty until it is needed. */
    private long[] entries = {};

    private int group = -1;
    private long groupEnd;
    private long pageEnd;

    /** The row that the page gives next. */
    private long position;

    ChunkCursor(ParquetPart part, SchemaElement element, int chunk, ColumnType type) {
        this.part = part;
        this.chunk = chunk;
        this.type = type;
        int definedLevel = element.getRepetition_type() == FieldRepetitionType.REQUIRED ? 0 : 1;
        String physical = element.getType().name();
        physicalType = physical.equals("BYTE_ARRAY") ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(physical);
        var primitive = new PrimitiveType(
                definedLevel == 0 ? Repetition.REQUIRED : Repetition.OPTIONAL,
                physicalType,
                element.getType_length(),
                element.getName());
        descriptor = new ColumnDescriptor(new String[] {element.getName()}, primitive, 0, definedLevel);
    }

    @Override
    public ColumnValue at(long row) {
        try {
            if (row >= position) {
                moveTo(row);
                ColumnPage from = Objects.requireNonNull(page);
                position++;
                last = !from.presence().next()
                        ? NULL
                        : from.usesDictionary()
                                ? decode(from.values().readValueDictionaryId(), reused)
                                : decode(from.values(), reused);
            }
            return last;
        } catch (IOException | RuntimeException e) {
            throw part.damaged(e);
        }
    }

    @Override
    public void read(long first, ToLongFunction<ColumnValue> function, long[] target) {
        try {
            for (int done = 0; done < target.length; ) {
                moveTo(first + done);
                int end = (int) Math.min(target.length, done + pageEnd - position);
                ColumnPage from = Objects.requireNonNull(page);
                if (from.usesDictionary()) {
                    readEntries(from, function, target, done, end);
                } else {
                    readValues(from, function, target, done, end);
                }
                position += end - done;
                done = end;
            }
        } catch (IOException | RuntimeException e) {
            throw part.damaged(e);
        }
    }

    private void readValues(ColumnPage from, ToLongFunction<ColumnValue> function, long[] target, int start, int end)
            throws IOException {
        for (int i = start; i < end; i++) {
            target[i] = function.applyAsLong(from.presence().next() ? decode(from.values(), reused) : NULL);
        }
    }

    private void readEntries(ColumnPage from, ToLongFunction<ColumnValue> function, long[] target, int start, int end)
            throws IOException {
        if (entries.length == 0) {
            entries = new long[Objects.requireNonNull(dictionary).getMaxId() + 2];
            entries[0] = function.applyAsLong(NULL);
            for (int id = 1; id < entries.length; id++) {
                entries[id] = function.applyAsLong(decode(id - 1, reused));
            }
        }
        for (int i = start; i < end; i++) {
            target[i] = from.presence().next()
                    ? Integer.toUnsignedLong(from.values().readValueDictionaryId()) + 1
                    : 0;
        }
        // With all the ids at hand, the processor can fetch several entries at once.
        for (int i = start; i < end; i++) {
            target[i] = entries[Math.toIntExact(target[i])];
        }
    }

    /** Makes this row the next that the page gives. */
    private void moveTo(long row) throws IOException {
        if (row >= groupEnd) {
            openChunk(row);
        }
        if (row >= pageEnd) {
            ChunkPages source = Objects.requireNonNull(pages);
            position = pageEnd + source.skip(row - pageEnd);
            page = source.next(descriptor, dictionary);
            pageEnd = position + page.rows();
        }
        ColumnPage from = Objects.requireNonNull(page);
        for (; position < row; position++) {
            if (from.presence().next()) {
                from.values().skip();
            }
        }
    }

    private void openChunk(long row) throws IOException {
        while (row >= groupEnd) {
            pageEnd = groupEnd;
            groupEnd += part.rowGroups().get(++group).getNum_rows();
        }
        RowGroup rows = part.rowGroups().get(group);
        pages = new ChunkPages(part, rows.getColumns().get(chunk).getMeta_data(), rows.getNum_rows());
        dictionary = pages.dictionary(descriptor);
        entries = new long[0];
    }

    private ColumnValue decode(int id, ColumnValue value) {
        Dictionary values = Objects.requireNonNull(dictionary);
        switch (physicalType) {
            case BOOLEAN -> type.setTruth(values.decodeToBoolean(id), value);
            case INT32 -> type.setWhole(values.decodeToInt(id), value);
            case INT64 -> type.setWhole(values.decodeToLong(id), value);
            case FLOAT -> type.setFloat(values.decodeToFloat(id), value);
            case DOUBLE -> type.setDouble(values.decodeToDouble(id), value);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> type.setBytes(values.decodeToBinary(id), value);
        }
        return value;
    }

    private ColumnValue decode(ValuesReader values, ColumnValue value) {
        switch (physicalType) {
            case BOOLEAN -> type.setTruth(values.readBoolean(), value);
            case INT32 -> type.setWhole(values.readInteger(), value);
            case INT64 -> type.setWhole(values.readLong(), value);
            case FLOAT -> type.setFloat(values.readFloat(), value);
            case DOUBLE -> type.setDouble(values.readDouble(), value);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> type.setBytes(values.readBytes(), value);
        }
        return value;
    }
}
