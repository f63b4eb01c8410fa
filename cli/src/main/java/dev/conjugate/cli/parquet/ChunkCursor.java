package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.Stored;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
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

/** Decodes a flat column a block of rows at a time. It jumps over the pages that nobody asks for. */
final class ChunkCursor implements ColumnCursor {
    private static final ColumnValue NULL = ColumnValue.of(Stored.EMPTY);

    private static final int BLOCK = 256;

    /** The entries of a dictionary that are kept once decoded. Many numbers are quicker decoded again than looked up. */
    private static final int KEPT_TEXTS = 1 << 16;

    private static final int KEPT_NUMBERS = 1 << 10;

    private final ParquetPart part;
    private final int chunk;
    private final ColumnType type;
    private final ColumnDescriptor descriptor;
    private final PrimitiveTypeName physicalType;
    private final ColumnValue[] block = new ColumnValue[BLOCK];
    private final ColumnValue[] reused = new ColumnValue[BLOCK];
    private final int[] filled = new int[BLOCK];
    private final int[] ids = new int[BLOCK];
    private @Nullable ChunkPages pages;
    private @Nullable ColumnPage page;
    private @Nullable Dictionary dictionary;
    private @Nullable ColumnValue[] entries = new ColumnValue[0];
    private int group = -1;
    private long groupEnd;
    private long pageEnd;
    private long blockStart;
    private long blockEnd;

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
        Arrays.setAll(reused, i -> new ColumnValue());
    }

    @Override
    public ColumnValue at(long row) {
        if (row >= blockEnd) {
            moveTo(row);
        }
        return block[(int) (row - blockStart)];
    }

    private void moveTo(long row) {
        try {
            if (row >= groupEnd) {
                openChunk(row);
            }
            if (row >= pageEnd) {
                ChunkPages source = Objects.requireNonNull(pages);
                blockEnd = pageEnd + source.skip(row - pageEnd);
                page = source.next(descriptor, dictionary);
                pageEnd = blockEnd + page.rows();
            }
            while (row >= blockEnd) {
                blockStart = blockEnd;
                blockEnd = Math.min(pageEnd, blockStart + BLOCK);
                decodeBlock(Objects.requireNonNull(page), (int) (blockEnd - blockStart));
            }
        } catch (IOException | RuntimeException e) {
            throw part.damaged(e);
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
        int size = dictionary == null ? 0 : dictionary.getMaxId() + 1;
        entries = new ColumnValue
                [physicalType == PrimitiveTypeName.BINARY
                        ? Math.min(size, KEPT_TEXTS)
                        : size <= KEPT_NUMBERS ? size : 0];
    }

    private void decodeBlock(ColumnPage from, int rows) throws IOException {
        int size = 0;
        for (int row = 0; row < rows; row++) {
            if (from.presence().next()) {
                filled[size++] = row;
            } else {
                block[row] = NULL;
            }
        }
        if (!from.usesDictionary()) {
            for (int i = 0; i < size; i++) {
                block[filled[i]] = decode(from.values(), reused[i]);
            }
            return;
        }
        // With all the ids at hand, the processor can fetch several entries at once.
        for (int i = 0; i < size; i++) {
            ids[i] = from.values().readValueDictionaryId();
        }
        for (int i = 0; i < size; i++) {
            block[filled[i]] = ids[i] < entries.length ? entry(ids[i]) : decode(ids[i], reused[i]);
        }
    }

    private ColumnValue entry(int id) {
        ColumnValue entry = entries[id];
        if (entry == null) {
            entry = decode(id, new ColumnValue());
            entries[id] = entry;
        }
        return entry;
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
