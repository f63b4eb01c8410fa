package dev.conjugate.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.SavedForm;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps and beliefs as JSON, with Spark's own Jackson. */
final class JsonText {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private JsonText() {}

    static String of(Object value) {
        try {
            return MAPPER.writeValueAsString(plain(value));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private static @Nullable Object plain(Object value) {
        if (value instanceof Belief belief) {
            return plain(SavedForm.of(belief));
        } else if (value instanceof Hyperparameters named) {
            return plain(named.asMap());
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> members = new LinkedHashMap<>();
            map.forEach((key, member) -> members.put(key, plain(member)));
            return members;
        } else if (value instanceof double[] vector) {
            return plain(Arrays.stream(vector).boxed().toList());
        } else if (value instanceof List<?> list) {
            return list.stream().map(JsonText::plain).toList();
        }
        // The sd of a flat prior is infinite, which the saved format writes as null.
        return value instanceof Double number && !Double.isFinite(number) ? null : value;
    }
}
