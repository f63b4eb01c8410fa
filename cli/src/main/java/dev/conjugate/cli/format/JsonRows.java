package dev.conjugate.cli.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** JSON Lines, or an array of objects. The columns are the keys in the first part of the stream. */
record JsonRows(String name, InputStream in, TableFormat format) implements RowFile {
    static final int HEAD_MEGABYTES = 4;

    /**
     * Whether the bytes open an object or an array of more than numbers, in any Unicode encoding. Comments and a code
     * fence may come first, so that the parser names them as the fault.
     */
    static boolean recognises(String head) {
        String before = "[\357\273\277\376\377]*+\\s*+((#|//|```)[^\n]*+\\s*+)*+";
        return head.replace("\0", "").matches("(?s)" + before + "(\\{\\s*+[\"}']|\\[\\s*+[{\\[\"]).*");
    }

    @Override
    public <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader) {
        try {
            byte[] head = in.readNBytes(HEAD_MEGABYTES << 20);
            var keys = new LinkedHashSet<String>();
            List<Map<String, Stored>> firstRows = new ArrayList<>();
            lookAhead(head, keys, firstRows);
            try (JsonParser parser = parser(new SequenceInputStream(new ByteArrayInputStream(head), in))) {
                var objects = new JsonObjects(name, parser);
                return reader.apply(new JsonCursor(this, objects, List.copyOf(keys), firstRows, expectedNames));
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", name, e);
        }
    }

    private void lookAhead(byte[] head, Set<String> keys, List<Map<String, Stored>> firstRows) throws IOException {
        try (JsonParser parser = parser(new ByteArrayInputStream(head))) {
            var objects = new JsonObjects(name, parser);
            while (keys.size() <= Table.MAX_COLUMNS && objects.next()) {
                if (objects.hasNewKeys()) {
                    keys.addAll(objects.keys());
                }
                if (firstRows.size() < RowCursor.FIRST_ROWS) {
                    firstRows.add(members(objects));
                }
            }
        } catch (InputException e) {
            // The head of a longer stream ends anywhere. Its reader meets any true fault again.
            if (head.length < HEAD_MEGABYTES << 20 || firstRows.isEmpty()) {
                throw e;
            }
        }
        if (keys.size() > Table.MAX_COLUMNS) {
            throw new InputException(name + " has more than the limit of " + Table.MAX_COLUMNS + " keys");
        }
    }

    private static Map<String, Stored> members(JsonObjects objects) {
        Map<String, Stored> members = new HashMap<>();
        for (int i = 0; i < objects.keys().size(); i++) {
            var value = new Stored(
                    Values.clean(objects.values().text(i)), objects.values().kind(i));
            members.merge(objects.keys().get(i), value, (first, second) -> JsonCursor.REPEATED);
        }
        return members;
    }

    /** Python writes NaN, which is an error only in a column that is used. */
    private JsonParser parser(InputStream bytes) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Table.MAX_LINE_LENGTH)
                        .build())
                .build();
        return format.encoding().equals(StandardCharsets.UTF_8)
                ? factory.createParser(bytes)
                : factory.createParser(new InputStreamReader(bytes, format.encoding()));
    }
}
