package dev.conjugate.spark;

import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Packs states as Spark's own binary rows for the shuffle, so that neither Kryo nor Java serialisation meets them. */
final class StateBytes {
    private final int width;
    private final UnsafeProjection pack;
    private final Function<GroupState, InternalRow> toRow;
    private final Function<InternalRow, GroupState> fromRow;

    private StateBytes(
            StructType type, Function<GroupState, InternalRow> toRow, Function<InternalRow, GroupState> fromRow) {
        width = type.length();
        pack = UnsafeProjection.create(type);
        this.toRow = toRow;
        this.fromRow = fromRow;
    }

    /** Each state names its model, as a stored one does. */
    static StateBytes ofAnyModel(StructType type) {
        return new StateBytes(type, state -> state.toRow(type), row -> GroupState.fromRow(row, type));
    }

    /** Both sides know the model, so only the number of rows and the summary travel. */
    static StateBytes ofModel(ModelName model) {
        StructType summary = GroupState.summaryType(model);
        return new StateBytes(
                new StructType().add("rows", DataTypes.LongType).add("summary", summary),
                state -> new GenericInternalRow(new Object[] {
                    state.data().rows(),
                    PlainValues.toRow(state.data().summary().state(), summary)
                }),
                row -> GroupState.restore(
                        model, PlainValues.fromRow(row.getStruct(1, summary.length()), summary), row.getLong(0)));
    }

    byte[] of(@Nullable GroupState state) {
        return state == null
                ? new byte[0]
                : pack.apply(toRow.apply(state)).copy().getBytes();
    }

    @Nullable
    GroupState read(byte[] bytes) {
        if (bytes.length == 0) {
            return null;
        }
        var row = new UnsafeRow(width);
        row.pointTo(bytes, bytes.length);
        return fromRow.apply(row);
    }
}
