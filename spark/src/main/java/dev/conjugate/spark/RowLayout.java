package dev.conjugate.spark;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.FractionalType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;

/**
 * Where each of the user's columns goes in a model's row.
 *
 * @param positions for each column, the index of its field; {@code repeat} comes after the model's fields
 */
record RowLayout(ModelName model, List<Integer> positions) implements Serializable {
    /** Matches columns to fields by name. A model that takes the user's own columns takes them in this order. */
    static RowLayout of(String name, List<String> columns) {
        boolean isFixed = Catalogue.named(name).schema().columns() == Schema.Columns.FIXED;
        List<String> own = columns.stream()
                .filter(column -> !isFixed && !column.equalsIgnoreCase(Row.REPEAT.name()))
                .toList();
        if (!isFixed && own.isEmpty()) {
            throw new InputException(name + " needs at least one column");
        }
        var model = new ModelName(name, own);
        List<Field> fields = fields(model);
        List<String> names = Field.names(fields);
        List<Integer> positions = new ArrayList<>();
        for (String column : columns) {
            int position = names.indexOf(own.contains(column) ? column : column.toLowerCase(Locale.ROOT));
            if (position < 0) {
                throw new InputException(
                        Wording.unknown("field", column, names).getMessage() + "; name each column with AS");
            }
            if (positions.contains(position)) {
                throw new InputException(Wording.quote(column) + " is given twice");
            }
            positions.add(position);
        }
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).isRequired() && !positions.contains(i)) {
                throw new InputException(name + " needs a column named " + names.get(i));
            }
        }
        return new RowLayout(model, List.copyOf(positions));
    }

    /** The fields by position. */
    static List<Field> fields(ModelName model) {
        return Stream.concat(model.model().fields().stream(), Stream.of(Row.REPEAT))
                .toList();
    }

    /** A column as the long, double or text that {@link RowFeed} takes, by a cast that rounds no count. */
    Expression readable(int column, Expression value) {
        Field field = fields(model).get(positions.get(column));
        DataType type = value.dataType();
        if (type instanceof StringType
                || type instanceof NullType
                || (field.kind() == Kind.LABEL && type instanceof AtomicType)) {
            return Catalyst.cast(value, DataTypes.StringType);
        } else if (type instanceof NumericType && field.kind() == Kind.REAL) {
            return Catalyst.cast(value, DataTypes.DoubleType);
        } else if (type instanceof DecimalType decimal) {
            boolean fitsLong = decimal.scale() == 0 && decimal.precision() <= Decimal.MAX_LONG_DIGITS();
            return Catalyst.cast(value, fitsLong ? DataTypes.LongType : DataTypes.StringType);
        } else if (type instanceof FractionalType) {
            return Catalyst.cast(value, DataTypes.DoubleType);
        } else if (type instanceof IntegralType || (type instanceof BooleanType && field.kind() != Kind.REAL)) {
            return Catalyst.cast(value, DataTypes.LongType);
        }
        throw new InputException(field.name() + " cannot be read from a column of type " + type.simpleString());
    }

    @Override
    public String toString() {
        return model.name();
    }
}
