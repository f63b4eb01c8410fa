package dev.conjugate.cli.format;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.LineCells;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** JSON objects as rows. A key that an object lacks is a missing cell. */
final class JsonCursor implements RowCursor, RowCells {
    static final Stored REPEATED = new Stored("...", CellKind.REPEATED);

    private static final int LACKING = -1;
    private static final int TWICE = -2;

    private final JsonRows file;
    private final JsonObjects objects;
    private final List<String> keys;
    private final Map<String, Integer> columns = new HashMap<>();
    private final LineCells values;

    /** The position of each column among the members of the current object. */
    private final int[] places;

    private final List<Integer> given = new ArrayList<>();
    private final List<Map<String, Stored>> firstRows;
    private final Set<String> expected;
    private final Header header;

    JsonCursor(
            JsonRows file,
            JsonObjects objects,
            List<String> keys,
            List<Map<String, Stored>> firstRows,
            Collection<String> expectedNames) {
        this.file = file;
        this.objects = objects;
        this.keys = keys;
        this.firstRows = firstRows;
        keys.forEach(key -> columns.put(key, columns.size()));
        values = objects.values();
        places = new int[keys.size()];
        Arrays.fill(places, LACKING);
        expected = expectedNames.stream().map(Header::fold).collect(Collectors.toSet());
        header = new Header(file.name(), keys.stream().map(Values::clean).toList());
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public TableFormat format() {
        return file.format();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public RowCells cells() {
        return this;
    }

    @Override
    public boolean next() {
        if (!objects.next()) {
            return false;
        }
        if (objects.hasNewKeys()) {
            findColumns();
        }
        return true;
    }

    private void findColumns() {
        given.forEach(column -> places[column] = LACKING);
        given.clear();
        for (int place = 0; place < objects.keys().size(); place++) {
            String key = objects.keys().get(place);
            Integer column = columns.get(key);
            if (column != null) {
                places[column] = places[column] == LACKING ? place : TWICE;
                given.add(column);
            } else if (expected.contains(Header.fold(key))) {
                throw error(
                        Header.ABSENT,
                        "the key " + Wording.quote(key) + " is in no object of the first " + JsonRows.HEAD_MEGABYTES
                                + " MB; give it in the first one too, as null if it is missing there");
            }
        }
    }

    @Override
    public List<Stored> firstStored(int column) {
        return firstRows.stream()
                .map(row -> row.getOrDefault(keys.get(column), Stored.EMPTY))
                .toList();
    }

    @Override
    public String place(long line) {
        return "line " + line;
    }

    @Override
    public long line() {
        return objects.line();
    }

    @Override
    public CellKind kind(int column) {
        return places[column] >= 0
                ? values.kind(places[column])
                : standIn(column).kind();
    }

    @Override
    public String text(int column) {
        return places[column] >= 0
                ? Values.clean(values.text(places[column]))
                : standIn(column).text();
    }

    @Override
    public double number(int column) {
        return values.number(places[column]);
    }

    @Override
    public boolean isMissing(int column) {
        return places[column] >= 0 ? values.isMissing(places[column]) : places[column] == LACKING;
    }

    @Override
    public void copyStart(int column, CharBuffer target) {
        if (places[column] >= 0) {
            values.copyStart(places[column], target);
        } else {
            RowCells.super.copyStart(column, target);
        }
    }

    private Stored standIn(int column) {
        return places[column] == TWICE ? REPEATED : Stored.EMPTY;
    }
}
