package dev.conjugate.cli.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.LineCells;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The objects of a stream one at a time, whether they follow each other or stand in an array. */
final class JsonObjects {
    private static final char[] NESTED = "{...}".toCharArray();

    private final String name;
    private final JsonParser parser;
    private final LineCells values = new LineCells();
    private final List<String> keys = new ArrayList<>();
    private boolean hasNewKeys;
    private long line = 1;

    JsonObjects(String name, JsonParser parser) {
        this.name = name;
        this.parser = parser;
    }

    /** The keys of the current object, which the next one replaces. */
    List<String> keys() {
        return keys;
    }

    /** The value of each key. Text is not yet {@linkplain Values#clean cleaned}. */
    LineCells values() {
        return values;
    }

    /** Whether the keys differ from those of the object before, or stand in another order. */
    boolean hasNewKeys() {
        return hasNewKeys;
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
        values.begin(line);
        hasNewKeys = false;
        long length = 0;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (values.size() == keys.size() || !keys.get(values.size()).equals(key)) {
                dropLaterKeys();
                keys.add(key);
            }
            JsonToken token = parser.nextToken();
            length += key.length() + (token.isStructStart() ? NESTED.length : parser.getTextLength());
            if (length > Table.MAX_LINE_LENGTH || keys.size() > Table.MAX_COLUMNS) {
                throw error("the object has more than the limit of " + Table.MAX_LINE_LENGTH + " characters or "
                        + Table.MAX_COLUMNS + " keys");
            }
            readValue(token);
        }
        if (values.size() < keys.size()) {
            dropLaterKeys();
        }
    }

    private void dropLaterKeys() {
        keys.subList(values.size(), keys.size()).clear();
        hasNewKeys = true;
    }

    private void readValue(JsonToken token) throws IOException {
        if (token.isStructStart()) {
            parser.skipChildren();
            values.add(NESTED, 0, NESTED.length, CellKind.NESTED);
            return;
        }
        char[] text = parser.getTextCharacters();
        int offset = parser.getTextOffset();
        CellKind kind = token == JsonToken.VALUE_STRING
                ? CellKind.QUOTED
                : !token.isNumeric() ? CellKind.TEXT : text[offset] == 'N' ? CellKind.NOT_A_NUMBER : CellKind.NUMBER;
        values.add(text, offset, token == JsonToken.VALUE_NULL ? 0 : parser.getTextLength(), kind);
    }

    private InputException error(String problem) {
        return new InputException(name + ", line " + line + ": " + problem);
    }
}
