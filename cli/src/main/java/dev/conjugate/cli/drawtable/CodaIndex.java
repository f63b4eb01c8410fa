package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The index of a CODA run, as JAGS and BUGS write it.
 *
 * @param lines for each variable, the rows of a chain file that hold it
 */
record CodaIndex(Path file, List<String> variables, List<Stretch> lines) {
    private static final Pattern FIRST_LINE =
            Pattern.compile("(?:\357\273\277)?\\s*+\"?\\p{Alpha}[^\\s;]*+[ \t]++1[ \t]++\\d++[ \t]*+(?:[\r\n]|\\z)");

    static boolean isOne(PlainFile file) {
        return FIRST_LINE.matcher(file.head(256)).lookingAt();
    }

    static CodaIndex read(TextFile file) {
        return file.readBare(List.of("variable", "first line", "last line"), table -> {
            var numbers = new Numbers(table, List.of(1, 2));
            List<String> variables = new ArrayList<>();
            List<Stretch> lines = new ArrayList<>();
            for (long end = 0; table.next(); ) {
                var stretch = new Stretch(
                        (long) numbers.real("the first line", 1) - 1, (long) numbers.real("the last line", 2));
                if (stretch.first() != end || stretch.end() <= end) {
                    throw table.error(
                            ABSENT,
                            "the CODA index is damaged: this variable's lines must run from " + (end + 1) + " upwards");
                }
                if (variables.size() == Table.MAX_COLUMNS) {
                    throw table.error(ABSENT, "there are more than the limit of " + Table.MAX_COLUMNS + " variables");
                }
                variables.add(table.cells().text(0));
                lines.add(stretch);
                end = stretch.end();
            }
            return new CodaIndex(file.name(), variables, lines);
        });
    }

    /** Runs that were made one by one each have an index. */
    CodaIndex same(CodaIndex other) {
        if (!variables.equals(other.variables) || !lines.equals(other.lines)) {
            throw new InputException(
                    file + " and " + other.file + " are CODA indexes that differ; check one run at a time");
        }
        return this;
    }
}
