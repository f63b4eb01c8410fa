package dev.conjugate.cli.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.series.JsonReader;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;

/** An object of a small JSON file, whose values are refused by name unless they have the type asked for. A null is absent. */
record JsonObject(Path file, Map<String, Object> members) {
    private static final long MOST_BYTES = 256 << 20;

    static JsonObject read(Path file) {
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = factory.createParser(in)) {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException(file + " is larger than the limit of 256 MB");
            }
            if (parser.nextToken() == null) {
                throw new InputException(file + " is empty");
            }
            if (value(file, parser) instanceof JsonObject object && parser.nextToken() == null) {
                return object;
            }
            throw new InputException(file + " must hold one JSON object and nothing more");
        } catch (JsonProcessingException e) {
            throw new InputException(file + JsonReader.describe(e), e);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    private static Object value(Path file, JsonParser parser) throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                if (parser.nextToken() != JsonToken.VALUE_NULL) {
                    members.put(key, value(file, parser));
                }
            }
            return new JsonObject(file, members);
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(value(file, parser));
            }
            return elements;
        }
        JsonToken token = parser.currentToken();
        return token.isNumeric()
                ? parser.getNumberValue()
                : token.isBoolean() ? (Object) parser.getBooleanValue() : parser.getText();
    }

    boolean has(String key) {
        return members.containsKey(key);
    }

    /** Empty if the key is absent. */
    OptionalDouble number(String key) {
        if (!has(key)) {
            return OptionalDouble.empty();
        }
        double number = get(key, Number.class, "a number").doubleValue();
        require(Double.isFinite(number), key, "finite");
        return OptionalDouble.of(number);
    }

    /** The same for a number that cannot be negative. */
    OptionalDouble amount(String key) {
        require(number(key).orElse(0) >= 0, key, "at least 0");
        return number(key);
    }

    double positive(String key) {
        require(number(key).orElse(0) > 0, key, "a positive number");
        return number(key).orElseThrow();
    }

    long whole(String key) {
        Number number = get(key, Number.class, "a whole number");
        require(number instanceof Integer || number instanceof Long, key, "a whole number");
        return number.longValue();
    }

    String text(String key) {
        return get(key, String.class, "text");
    }

    boolean truth(String key) {
        return get(key, Boolean.class, "true or false");
    }

    JsonObject object(String key) {
        return get(key, JsonObject.class, "an object");
    }

    <E extends Enum<E>> E choice(String key, E[] values) {
        List<String> names = Arrays.stream(values).map(E::toString).toList();
        require(names.contains(text(key)), key, "one of " + Wording.list(names));
        return values[names.indexOf(text(key))];
    }

    /** Empty if the key is absent. */
    <T> List<T> list(String key, Class<T> type) {
        List<?> elements = has(key) ? get(key, List.class, "a list") : List.of();
        require(
                elements.stream().allMatch(type::isInstance),
                key,
                type == String.class ? "a list of texts" : "a list of objects");
        return elements.stream().map(type::cast).toList();
    }

    void require(boolean holds, String key, String what) {
        if (!holds) {
            throw new InputException(file + ": " + key + " must be " + what);
        }
    }

    private <T> T get(String key, Class<T> type, String what) {
        require(type.isInstance(members.get(key)), key, what);
        return type.cast(Objects.requireNonNull(members.get(key)));
    }
}
