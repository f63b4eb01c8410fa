package dev.conjugate.validation.row;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One of the values that make up a row of a model's data.
 *
 * @param defaultValue the value of the field when the data do not give it at all
 * @param isOptional whether the field may be absent or empty; it then reads as NaN
 * @param aliases what other programs call the field; a default never silently replaces a column of such a name
 * @param opposite the stem of the usual names for a flag's negation
 */
public record Field(
        String name,
        Kind kind,
        OptionalDouble defaultValue,
        boolean isOptional,
        List<String> aliases,
        Optional<String> opposite) {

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
        return new Field(name, kind, OptionalDouble.empty(), false, List.of(), Optional.empty());
    }

    public Field withDefault(double value, String... aliases) {
        return new Field(name, kind, OptionalDouble.of(value), isOptional, List.of(aliases), opposite);
    }

    public Field withOpposite(String stem) {
        return new Field(name, kind, defaultValue, isOptional, aliases, Optional.of(stem));
    }

    public Field optional() {
        return new Field(name, kind, defaultValue, true, aliases, opposite);
    }

    /** Whether the data must give this field. */
    public boolean isRequired() {
        return !isOptional && defaultValue.isEmpty();
    }

    public static List<String> names(List<Field> fields) {
        return fields.stream().map(Field::name).toList();
    }
}
