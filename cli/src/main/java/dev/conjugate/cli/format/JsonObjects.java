package dev.conjugate.cli.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The objects of a stream one at a time, whether they follow each other or stand in an array. */
final class JsonObjects {
    private static final Stored NESTED = new Stored("{...}", CellKind.NESTED);

    private final String name;
    private final JsonParser parser;
    private final Map<String, Stored> members = new LinkedHashMap<>();
    private long line = 1;

    JsonObjects(String name, JsonParser parser) {
        this.name = name;
        this.parser = parser;
    }

    /** The members of the current object, which the next one replaces. */
    Map<String, Stored> members() {
        return members;
    }

    /** The line on which the current object starts. */
    long line() {
        return line;
    }

    boolean next() {
        boolean isInObject = false;
        try {
            JsonToken token = parser.nextToken();
            while (token == JsonToken.END_ARRAY
                    || (token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getParent().inRoot())) {
                token = parser.nextToken();
            }
            if (token == null) {
                return false;
            }
            line = parser.currentTokenLocation().getLineNr();
            if (token != JsonToken.START_OBJECT) {
                throw error("each row of JSON must be an object, such as {\"x\": 1.5}");
            }
            isInObject = true;
            readMembers();
            return true;
        } catch (StreamConstraintsException e) {
            throw error("a value is too long or too deeply nested");
        } catch (JsonProcessingException e) {
            line = isInObject ? line : parser.currentLocation().getLineNr();
            String cause = e.getOriginalMessage().replaceFirst("(?s)(: | \\(start| \\(for|\\R).*", "");
            throw error("the JSON is not valid, or is cut short: " + cause);
        } catch (IOException e) {
            throw error("cannot read further: " + e.getMessage());
        }
    }

    private void readMembers() throws IOException {
        members.clear();
        long length = 0;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            Stored value = value(parser.nextToken());
            if (members.put(key, value) != null) {
                members.put(key, new Stored("...", CellKind.REPEATED));
            }
            length += key.length() + value.text().length();
            if (length > Table.MAX_LINE_LENGTH || members.size() > Table.MAX_COLUMNS) {
                throw error("the object has more than the limit of " + Table.MAX_LINE_LENGTH + " characters or "
                        + Table.MAX_COLUMNS + " keys");
            }
        }
    }

    private Stored value(JsonToken token) throws IOException {
        return switch (token) {
            case VALUE_NULL -> Stored.EMPTY;
            case VALUE_STRING -> new Stored(Values.clean(parser.getText()), CellKind.QUOTED);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Stored.number(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> new Stored(parser.getText(), CellKind.TEXT);
            default -> {
                parser.skipChildren();
                yield NESTED;
            }
        };
    }

    private InputException error(String problem) {
        return new InputException(name + ", line " + line + ": " + problem);
    }
}
