package dev.conjugate.cli.series;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Reads the value at a streaming parser's position as a given type, and refuses any other by name. */
public record JsonReader(JsonParser parser) {
    /** Reads or skips the value of a key. */
    interface Member {
        void read(String key) throws IOException;
    }

    /** The rest of a message that starts with the file's name. */
    public static String describe(JsonProcessingException broken) {
        if (broken instanceof JsonEOFException || broken.getOriginalMessage().contains("end-of-input")) {
            return " is cut short";
        }
        String line = broken.getLocation() == null
                ? ""
                : ", line " + broken.getLocation().getLineNr();
        // What follows the colon or bracket in Jackson's messages is about its own settings.
        return line + ": not valid JSON: " + broken.getOriginalMessage().split(": | \\(", 2)[0];
    }

    void document(Member member) throws IOException {
        if (parser.nextToken() == null) {
            throw new InputException("the file is empty");
        }
        object("the file", member);
        require(parser.nextToken() == null, "the file", "one JSON object and nothing more");
    }

    void object(String name, Member member) throws IOException {
        require(parser.hasToken(JsonToken.START_OBJECT), name, "a JSON object");
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            member.read(key);
        }
    }

    Hyperparameters hyperparameters(String name) throws IOException {
        List<String> names = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        object(name, key -> {
            names.add(key);
            if (parser.hasToken(JsonToken.START_OBJECT)) {
                values.add(tree(key));
            } else if (!parser.hasToken(JsonToken.START_ARRAY)) {
                values.add(hyperparameter(key, key));
            } else if (parser.nextToken() == JsonToken.START_OBJECT && key.equals(Mixtures.COMPONENTS)) {
                List<Hyperparameters> components = new ArrayList<>();
                for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
                    components.add(hyperparameters("each of " + key));
                }
                values.add(components);
            } else if (!parser.hasToken(JsonToken.START_ARRAY)) {
                values.add(restOfVector(key));
            } else {
                List<double[]> rows = new ArrayList<>();
                for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
                    require(parser.hasToken(JsonToken.START_ARRAY), key, "a list of rows");
                    parser.nextToken();
                    rows.add(restOfVector(key));
                }
                values.add(rows.toArray(double[][]::new));
            }
        });
        return Hyperparameters.of(names, values);
    }

    /** A state as maps, lists, text and numbers. Whole numbers keep all their digits. */
    private Object tree(String name) throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> members = new LinkedHashMap<>();
            object(name, key -> members.put(key, tree(key)));
            return members;
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(tree(name));
            }
            return elements;
        }
        return parser.currentToken().isNumeric() ? parser.getNumberValue() : text(name);
    }

    /** JSON has no infinity, so the sd of a flat prior is null. */
    private double hyperparameter(String key, String name) throws IOException {
        return key.equals("sd") && isNull() ? Double.POSITIVE_INFINITY : number(name);
    }

    double number(String name) throws IOException {
        require(parser.currentToken().isNumeric() && Double.isFinite(parser.getDoubleValue()), name, "a finite number");
        return parser.getDoubleValue();
    }

    boolean truth(String name) throws IOException {
        require(parser.currentToken().isBoolean(), name, "true or false");
        return parser.getBooleanValue();
    }

    String text(String name) throws IOException {
        require(parser.hasToken(JsonToken.VALUE_STRING), name, "text");
        return parser.getText();
    }

    boolean isText(String text) throws IOException {
        return parser.hasToken(JsonToken.VALUE_STRING) && parser.getText().equals(text);
    }

    boolean isNull() {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    List<String> texts(String name) throws IOException {
        require(parser.hasToken(JsonToken.START_ARRAY), name, "a list");
        List<String> texts = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            texts.add(text("each of " + name));
        }
        return texts;
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    private double[] restOfVector(String name) throws IOException {
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
            numbers.add(hyperparameter(name, "each entry of " + name));
        }
        return numbers.build().toArray();
    }

    private void require(boolean holds, String name, String type) {
        if (!holds) {
            throw new InputException(
                    "line " + parser.currentTokenLocation().getLineNr() + ": " + name + " must be " + type);
        }
    }
}
