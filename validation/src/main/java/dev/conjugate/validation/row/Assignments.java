package dev.conjugate.validation.row;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses {@code name=value} pairs. The maps keep the order given, names and values are {@linkplain Values#clean
 * cleaned}, and a name given twice is an error.
 */
public final class Assignments {
    private Assignments() {}

    /** Parses a list such as {@code alpha=2,beta=2}. Blank text is the empty list. */
    public static Map<String, String> parse(String list) {
        if (list.isBlank()) {
            return Map.of();
        }
        List<String> pairs = List.of(list.split(",", -1));
        for (String pair : pairs) {
            if (pair.strip().matches("[0-9.]+")) {
                throw new InputException("expected name=value, but got " + Wording.quote(pair) + " in "
                        + Wording.quote(list) + "; write numbers with a decimal point and no commas");
            }
        }
        return parseEach(pairs);
    }

    /** Parses one pair per element, so both sides may hold commas, as in {@code covariance[A,B]=cov}. */
    public static Map<String, String> parseEach(List<String> pairs) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            String name = Values.clean(pair.substring(0, Math.max(equals, 0)));
            String value = Values.clean(pair.substring(equals + 1));
            if (name.isEmpty() || value.isEmpty()) {
                throw new InputException("expected name=value, but got " + Wording.quote(pair));
            }
            if (values.put(name, value) != null) {
                throw new InputException(Wording.quote(name) + " is given twice");
            }
        }
        return values;
    }
}
