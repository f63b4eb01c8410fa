package dev.conjugate.spark;

import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Packs states as Spark's own binary rows for the shuffle, so that neither Kryo nor Java serialisation meets them. */
final class StateBytes {
    private final StructType type;
    private final UnsafeProjection pack;

    StateBytes(StructType type) {
        this.type = type;
        pack = UnsafeProjection.create(type);
    }

    byte[] of(@Nullable GroupState state) {
        return state == null
                ? new byte[0]
                : pack.apply(state.toRow(type)).copy().getBytes();
    }

    @Nullable
    GroupState read(byte[] bytes) {
        if (bytes.length == 0) {
            return null;
        }
        var row = new UnsafeRow(type.size());
        row.pointTo(bytes, bytes.length);
        return GroupState.fromRow(row, type);
    }
}
