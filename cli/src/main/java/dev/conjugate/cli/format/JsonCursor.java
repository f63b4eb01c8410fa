package dev.conjugate.cli.format;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** JSON objects as rows. A key that an object lacks is a missing cell. */
final class JsonCursor implements RowCursor, RowCells {
    private final JsonRows file;
    private final JsonObjects objects;
    private final List<String> keys;
    private final Set<String> known;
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
        known = new HashSet<>(keys);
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
        for (String key : objects.members().keySet()) {
            if (!known.contains(key) && expected.contains(Header.fold(key))) {
                throw error(
                        Header.ABSENT,
                        "the key " + Wording.quote(key) + " is in no object of the first " + JsonRows.HEAD_MEGABYTES
                                + " MB; give it in the first one too, as null if it is missing there");
            }
        }
        return true;
    }

    @Override
    public List<Stored> firstStored(int column) {
        return firstRows.stream().map(row -> cell(row, column)).toList();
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
        return cell(objects.members(), column).kind();
    }

    @Override
    public String text(int column) {
        return cell(objects.members(), column).text();
    }

    private Stored cell(Map<String, Stored> row, int column) {
        return row.getOrDefault(keys.get(column), Stored.EMPTY);
    }
}
