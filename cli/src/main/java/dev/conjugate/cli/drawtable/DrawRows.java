package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.PlainRequest;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some columns of a table, row by row. Plain rows are decoded ahead on all cores, and the others one at a time. */
final class DrawRows {
    private final Table table;
    private final Numbers numbers;
    private final PlainRequest request;
    // For each column, its place in the request. Numbers come before labels.
    private final int[] places;
    private final List<String> labels = new ArrayList<>();
    private final ToIntFunction<String> numbering = this::remember;
    private boolean takesRuns;
    private @Nullable PlainRows run;
    private int row;

    /** Columns may be repeated or {@link Header#ABSENT}. */
    DrawRows(Table table, List<Integer> numberColumns, List<Integer> labelColumns) {
        this.table = table;
        List<Integer> reals = present(numberColumns);
        List<Integer> columns =
                Stream.concat(reals.stream(), present(labelColumns).stream()).toList();
        numbers = new Numbers(table, reals);

        places = new int[table.header().names().size()];
        Field[] fields = new Field[columns.size()];
        for (int place = 0; place < fields.length; place++) {
            places[columns.get(place)] = place;
            String name = table.header().describe(columns.get(place));
            fields[place] = place < reals.size() ? Field.real(name) : Field.label(name);
        }
        request = numbers.request(columns, Arrays.asList(fields));
        takesRuns = request.allowsRuns();
    }

    private static List<Integer> present(List<Integer> columns) {
        return columns.stream()
                .filter(column -> column != Header.ABSENT)
                .distinct()
                .toList();
    }

    /** Reads each row through the table's own cells, for a reader that needs other columns too. */
    void takeSingly() {
        takesRuns = false;
    }

    boolean next() {
        if (run != null && ++row < run.to()) {
            return true;
        }
        run = takesRuns ? table.nextPlain(request) : null;
        row = run == null ? 0 : run.from();
        return run != null || table.next();
    }

    boolean isMissing(int column) {
        return run == null && table.cells().isMissing(column);
    }

    /** A finite number; {@code name} is what an error calls it. */
    double real(String name, int column) {
        return run != null ? run.real(places[column], row) : numbers.real(name, filled(name, column));
    }

    /** A number, which may also be NaN or infinite. */
    double extendedReal(String name, int column) {
        return run != null ? run.real(places[column], row) : numbers.extendedReal(name, filled(name, column));
    }

    /** The text of a column of labels, which must not be missing. */
    String label(String name, int column) {
        return run != null
                ? labels.get(run.label(places[column], row, numbering))
                : table.cells().text(filled(name, column));
    }

    /** All cells of the row. This may be slow, which does not matter for an error. */
    RowCells cells() {
        return run != null ? run.cells(row) : table.cells();
    }

    InputException error(int column, String problem) {
        return table.error(cells().line(), column, problem);
    }

    /** See {@link Numbers#finish}. */
    void finish() {
        numbers.finish();
    }

    private int remember(String label) {
        labels.add(label);
        return labels.size() - 1;
    }

    private int filled(String name, int column) {
        if (isMissing(column)) {
            throw error(column, name + " is missing");
        }
        return column;
    }
}
