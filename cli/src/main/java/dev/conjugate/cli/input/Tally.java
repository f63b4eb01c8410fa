package dev.conjugate.cli.input;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts and sums the rows delivered, for the account of what was read. */
final class Tally {
    private final List<Field> fields;
    private final double[] totals;
    private final Map<String, Double> defaults = new LinkedHashMap<>();
    private long rows;

    Tally(List<Field> fields) {
        this.fields = fields;
        this.totals = new double[fields.size()];
    }

    void add(Row row) {
        rows++;
        double times = (double) row.repeat();
        for (int field = 0; field < totals.length; field++) {
            totals[field] += times * row.number(field);
        }
    }

    /** Notes that the fields other than these took their defaults. */
    void noteDefaults(Collection<String> given) {
        for (Field field : fields) {
            if (field.defaultValue().isPresent() && !given.contains(field.name())) {
                defaults.put(field.name(), field.defaultValue().getAsDouble());
            }
        }
    }

    DataRead account(Map<String, String> constants, List<String> groups, Optional<DataRead.FileRead> file) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 0; i < totals.length; i++) {
            Field field = fields.get(i);
            if (field.kind() != Kind.LABEL && !field.isOptional()) {
                named.put(field.name(), totals[i]);
            }
        }
        return new DataRead(
                rows,
                Collections.unmodifiableMap(named),
                Collections.unmodifiableMap(constants),
                Collections.unmodifiableMap(defaults),
                groups,
                file);
    }
}
