package dev.conjugate.spark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Converts between Spark's values and maps, lists, numbers and text, of which a summary's state is made. */
final class PlainValues {
    private PlainValues() {}

    /** The type of a value, in which no list is empty. */
    static DataType typeOf(Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return DataTypes.createStructType(map.entrySet().stream()
                    .map(entry -> DataTypes.createStructField((String) entry.getKey(), typeOf(entry.getValue()), true))
                    .toList());
        } else if (plain instanceof List<?> list) {
            return DataTypes.createArrayType(typeOf(list.get(0)));
        } else if (plain instanceof Number) {
            return plain instanceof Long ? DataTypes.LongType : DataTypes.DoubleType;
        }
        return DataTypes.StringType;
    }

    /** A field that the map lacks is null. */
    static InternalRow toRow(Map<?, ?> plain, StructType type) {
        StructField[] fields = type.fields();
        var row = new GenericInternalRow(fields.length);
        for (int i = 0; i < fields.length; i++) {
            row.update(i, toSpark(plain.get(fields[i].name()), fields[i].dataType()));
        }
        return row;
    }

    private static @Nullable Object toSpark(@Nullable Object plain, DataType type) {
        // Asking the type is far quicker than asking a number whether it is a map or a list.
        if (type instanceof StructType struct && plain instanceof Map<?, ?> map) {
            return toRow(map, struct);
        } else if (type instanceof ArrayType array && plain instanceof List<?> list) {
            return new GenericArrayData(list.stream()
                    .map(each -> toSpark(each, array.elementType()))
                    .toArray());
        }
        return plain instanceof String text ? UTF8String.fromString(text) : plain;
    }

    /** A null field is left out. */
    static Map<String, Object> fromRow(InternalRow row, StructType type) {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (int i = 0; i < type.length(); i++) {
            StructField field = type.apply(i);
            if (!row.isNullAt(i)) {
                plain.put(field.name(), fromSpark(row.get(i, field.dataType()), field.dataType()));
            }
        }
        return plain;
    }

    private static Object fromSpark(Object value, DataType type) {
        if (value instanceof InternalRow row) {
            return fromRow(row, (StructType) type);
        } else if (value instanceof ArrayData array) {
            DataType element = ((ArrayType) type).elementType();
            return IntStream.range(0, array.numElements())
                    .mapToObj(i -> array.isNullAt(i) ? null : fromSpark(array.get(i, element), element))
                    .toList();
        }
        return value instanceof UTF8String ? value.toString() : value;
    }
}
