package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.Header;
import dev.conjugate.validation.row.InputException;
import java.util.List;
import java.util.regex.Pattern;

/** A chain file of CODA: an iteration and a value on each line, one variable after another. */
final class CodaChain implements DrawFile {
    private static final Pattern FIRST_LINES =
            Pattern.compile("(?: *+[1-9]\\d*+(?:\t|  )-?\\d[-+.\\deE]*+ *+\r?\n){3}");

    private final TextFile file;
    private final CodaIndex index;
    private final DrawColumns naming;
    private final Header header;

    CodaChain(TextFile file, CodaIndex index, DrawColumns naming) {
        this.file = file;
        this.index = index;
        this.naming = naming;
        header = new Header(index.file().toString(), index.variables());
    }

    static boolean isOne(PlainFile file) {
        return FIRST_LINES.matcher(file.head(256)).lookingAt();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        return gather(parameters).replay(byChain, firstChain, consumer);
    }

    private GatheredDraws gather(List<String> parameters) {
        var draws = new GatheredDraws(header, naming, parameters);
        long promised = index.lines().get(index.lines().size() - 1).end();
        return file.readBare(List.of("iteration", "value"), table -> {
            var rows = new DrawRows(table, List.of(1, 0), List.of());
            var cut = new CutWatch(file.plain(), table, rows);
            long row = 0;
            for (int variable = 0; rows.next(); row++) {
                if (row == promised) {
                    throw rows.error(
                            ABSENT, "there are more than the " + promised + " lines that " + index.file() + " lists");
                }
                variable += index.lines().get(variable).holds(row) ? 0 : 1;
                cut.see();
                if (draws.wants(variable)) {
                    draws.add(variable, 0, rows, 0, 1);
                }
            }
            if (row < promised) {
                throw new InputException(file.name() + " is truncated: " + index.file() + " lists " + promised
                        + " lines, but it has " + row);
            }
            rows.finish();
            cut.finish();
            return draws.finish(ChainOrigin.in(file.name(), List.of()));
        });
    }
}
