package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.stream.IntStream;

/** A table with a row for each draw. Where its header appears again, another file's rows begin. */
final class TableDraws implements DrawFile {
    private final TextFile file;
    private final DrawColumns naming;
    private final Header header;
    private final boolean hasGroups;
    private final List<Stretch> stretches;

    TableDraws(TextFile file, Table table, DrawColumns naming) {
        this.file = file;
        this.naming = naming;
        header = FrameNames.plain(table.header(), naming);
        hasGroups = FrameNames.hasGroups(table.header());
        stretches = StanOutput.isOne(table) ? StanOutput.chains(file, table) : List.of(new Stretch(0, Long.MAX_VALUE));
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        return file.read(naming, table -> read(table, parameters, byChain, firstChain, consumer));
    }

    private DrawsRead read(Table table, List<String> names, boolean byChain, int firstChain, DrawConsumer consumer) {
        int[] columns = naming.require(header, names);
        int weightColumn = naming.weightColumn(header);
        IntStream numeric = IntStream.concat(IntStream.of(columns), IntStream.of(weightColumn));
        var chains = new RowChains(table, naming, byChain, firstChain);
        var row = chains.rows(numeric.boxed().toList(), List.of());

        var cut = new CutWatch(file.plain(), table, row);
        int[] joins = {0};
        table.onRepeatedHeader(() -> joins[0]++);
        double[] values = new double[columns.length];
        long rows = 0;
        long draws = 0;
        for (int stretch = 0; row.next(); rows++) {
            stretch += stretch + 1 < stretches.size()
                            && rows >= stretches.get(stretch).end()
                    ? 1
                    : 0;
            // ArviZ pads the posterior with empty rows if another group, such as the warm-up, is longer.
            if (!stretches.get(stretch).holds(rows)
                    || (hasGroups && IntStream.of(columns).allMatch(row::isMissing))) {
                continue;
            }
            cut.see();
            readValues(row, names, columns, values);
            int part = chains.areLabelled() || stretches.size() == 1 ? joins[0] : stretch;
            double weight = weightColumn == ABSENT ? 0 : weight(row, weightColumn);
            consumer.accept(firstChain + chains.current(row, byChain ? part : 0), values, weight);
            draws++;
        }
        row.finish();
        cut.finish();
        return new DrawsRead(draws, chains.origins(file.name()), rows - draws);
    }

    private static void readValues(DrawRows row, List<String> names, int[] columns, double[] values) {
        for (int i = 0; i < columns.length; i++) {
            values[i] = row.extendedReal(names.get(i), columns[i]);
        }
    }

    private static double weight(DrawRows row, int column) {
        double weight = row.extendedReal("the weight", column);
        if (!(weight < Double.POSITIVE_INFINITY)) {
            String text = Wording.quote(row.cells().text(column));
            throw row.error(column, "a weight must be finite, and its log must be finite or -inf, but this is " + text);
        }
        return weight;
    }
}
