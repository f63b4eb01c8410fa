package dev.conjugate.cli.render;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Puts each member of an object on its own line, and keeps an array on one. */
final class JsonLayout extends MinimalPrettyPrinter {

    private static final int INDENT = 2;
    private static final char[] AFTER_KEY = {':', ' '};

    /** What parts two members, at any depth so far. */
    private char[] separator = {};

    private int depth;
    private boolean hasJoined;

    /** @param depth the number of objects that are taken to be open at the start */
    JsonLayout(int depth) {
        this.depth = depth;
    }

    int depth() {
        return depth;
    }

    /** Adds the members of an object that was laid out at the depth of the open one, which must have no others. */
    void join(JsonGenerator out, char[] object) throws IOException {
        if (hasJoined) {
            out.writeRaw(',');
        }
        int closing = "\n}".length() + INDENT * (depth - 1);
        out.writeRaw(object, 1, object.length - 1 - closing);
        hasJoined = true;
    }

    @Override
    public void writeStartObject(JsonGenerator out) throws IOException {
        out.writeRaw('{');
        depth++;
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
        newLine(out, false);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(AFTER_KEY, 0, AFTER_KEY.length);
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        newLine(out, true);
    }

    @Override
    public void writeEndObject(JsonGenerator out, int members) throws IOException {
        depth--;
        if (members > 0 || hasJoined) {
            newLine(out, false);
        }
        hasJoined = false;
        out.writeRaw('}');
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(", ");
    }

    private void newLine(JsonGenerator out, boolean withComma) throws IOException {
        int end = 2 + INDENT * depth;
        if (end > separator.length) {
            separator = (",\n" + " ".repeat(2 * end)).toCharArray();
        }
        int start = withComma ? 0 : 1;
        out.writeRaw(separator, start, end - start);
    }
}
