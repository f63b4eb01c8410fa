package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.Stored;
import java.io.IOException;
import java.util.Objects;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** Decodes a flat column, one row group's chunk after another. It jumps over the pages that nobody asks for. */
final class ChunkCursor extends PrimitiveConverter implements ColumnCursor {
    private static final ColumnValue NULL = ColumnValue.of(Stored.EMPTY);

    /** A longer way is quicker by opening the chunk again at a later page. */
    private static final int MAX_STEPS = 20_000;

    /** The entries of a dictionary that are kept once decoded. Labels are few, and numbers quick to decode again. */
    private static final int KEPT_ENTRIES = 1 << 14;

    private final ParquetPart part;
    private final int chunk;
    private final ColumnType type;
    private final ColumnDescriptor descriptor;
    private final int definedLevel;
    private final ColumnValue decoded = new ColumnValue();
    private @Nullable ColumnReader reader;
    private @Nullable Dictionary dictionary;
    private @Nullable ColumnValue[] entries = new ColumnValue[0];
    private ColumnValue current = NULL;
    private int group = -1;
    private long groupStart;
    private long groupEnd;
    private long row = -1;

    ChunkCursor(ParquetPart part, SchemaElement element, int chunk, ColumnType type) {
        this.part = part;
        this.chunk = chunk;
        this.type = type;
        definedLevel = element.getRepetition_type() == FieldRepetitionType.REQUIRED ? 0 : 1;
        String physical = element.getType().name();
        var primitive = new PrimitiveType(
                definedLevel == 0 ? Repetition.REQUIRED : Repetition.OPTIONAL,
                physical.equals("BYTE_ARRAY") ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(physical),
                element.getType_length(),
                element.getName());
        descriptor = new ColumnDescriptor(new String[] {element.getName()}, primitive, 0, definedLevel);
    }

    @Override
    public ColumnValue at(long wanted) {
        if (wanted != row) {
            try {
                moveTo(wanted);
            } catch (IOException | RuntimeException e) {
                throw part.damaged(e);
            }
        }
        return current;
    }

    private void moveTo(long wanted) throws IOException {
        ColumnReader values = reader;
        if (values == null || wanted >= groupEnd || wanted - row > MAX_STEPS) {
            values = open(wanted);
        } else {
            values.consume();
            row++;
        }
        for (; row < wanted; row++) {
            if (values.getCurrentDefinitionLevel() == definedLevel) {
                values.skip();
            }
            values.consume();
        }
        if (values.getCurrentDefinitionLevel() == definedLevel) {
            current = decoded;
            values.writeCurrentValueToConverter();
        } else {
            current = NULL;
        }
    }

    /** Starts at the page that holds this row. */
    private ColumnReader open(long wanted) throws IOException {
        while (wanted >= groupEnd) {
            groupStart = groupEnd;
            groupEnd += part.rowGroups().get(++group).getNum_rows();
        }
        RowGroup rows = part.rowGroups().get(group);
        var pages = new ChunkPages(part, rows.getColumns().get(chunk).getMeta_data(), rows.getNum_rows());
        row = groupStart + pages.skipTo(wanted - groupStart);
        reader = new ColumnReaderImpl(descriptor, pages, this, null);
        return reader;
    }

    @Override
    public boolean hasDictionarySupport() {
        return true;
    }

    @Override
    public void setDictionary(Dictionary next) {
        dictionary = next;
        entries = new ColumnValue[Math.min(next.getMaxId() + 1, KEPT_ENTRIES)];
    }

    @Override
    public void addValueFromDictionary(int id) {
        ColumnValue entry = id < entries.length ? entries[id] : decoded;
        if (entry == null) {
            entry = new ColumnValue();
            entries[id] = entry;
            decode(id, entry);
        } else if (id >= entries.length) {
            decode(id, entry);
        }
        current = entry;
    }

    private void decode(int id, ColumnValue value) {
        Dictionary values = Objects.requireNonNull(dictionary);
        switch (descriptor.getPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> type.setTruth(values.decodeToBoolean(id), value);
            case INT32 -> type.setWhole(values.decodeToInt(id), value);
            case INT64 -> type.setWhole(values.decodeToLong(id), value);
            case FLOAT -> type.setFloat(values.decodeToFloat(id), value);
            case DOUBLE -> type.setDouble(values.decodeToDouble(id), value);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> type.setBytes(values.decodeToBinary(id), value);
        }
    }

    @Override
    public void addBoolean(boolean value) {
        type.setTruth(value, decoded);
    }

    @Override
    public void addInt(int value) {
        type.setWhole(value, decoded);
    }

    @Override
    public void addLong(long value) {
        type.setWhole(value, decoded);
    }

    @Override
    public void addFloat(float value) {
        type.setFloat(value, decoded);
    }

    @Override
    public void addDouble(double value) {
        type.setDouble(value, decoded);
    }

    @Override
    public void addBinary(Binary value) {
        type.setBytes(value, decoded);
    }
}
