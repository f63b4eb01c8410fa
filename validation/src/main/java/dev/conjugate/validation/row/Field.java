package dev.conjugate.validation.row;

import java.util.List;
import java.util.OptionalDouble;

/**
 * One of the values that make up a row of a model's data.
 *
 * @param defaultValue the value of the field when the data do not give it at all
 * @param isOptional whether the field may be absent or empty; it then reads as NaN
 */
public record Field(String name, Kind kind, OptionalDouble defaultValue, boolean isOptional) {

    public static Field real(String name) {
        return required(name, Kind.REAL);
    }

    public static Field count(String name) {
        return required(name, Kind.COUNT);
    }

    public static Field flag(String name) {
        return required(name, Kind.FLAG);
    }

    public static Field label(String name) {
        return required(name, Kind.LABEL);
    }

    private static Field required(String name, Kind kind) {
        return new Field(name, kind, OptionalDouble.empty(), false);
    }

    public Field withDefault(double value) {
        return new Field(name, kind, OptionalDouble.of(value), isOptional);
    }

    public Field optional() {
        return new Field(name, kind, defaultValue, true);
    }

    /** Whether the data must give this field. */
    public boolean isRequired() {
        return !isOptional && defaultValue.isEmpty();
    }

    public static List<String> names(List<Field> fields) {
        return fields.stream().map(Field::name).toList();
    }
}
