package dev.conjugate.cli.table;

import static dev.conjugate.cli.table.Numeral.NO_MARK;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a file's decimal mark. A stream cannot be read twice, so until some number proves the mark, one
 * such as 1,234 is read as a decimal on trust, and the file is refused unless that is borne out by its end.
 */
final class DecimalMark {
    private final Table table;
    private final char delimiter;
    private char mark;
    private String proof = "";
    private char trusted = NO_MARK;
    private @Nullable InputException doubt;

    DecimalMark(Table table, @Nullable Character given, char delimiter) {
        this.table = table;
        this.delimiter = delimiter;
        if (given != null) {
            mark = given;
            proof = "--decimal says so";
        }
    }

    boolean is(char candidate) {
        return mark == candidate;
    }

    boolean isKnown() {
        return mark != NO_MARK;
    }

    /** Takes the mark from a number that can be read in only one way, unless it is known already. */
    void learn(char proven, String text) {
        if (!isKnown()) {
            mark = proven;
            proof = "the file also has " + Names.quote(text);
        }
    }

    /** Like {@link #learn}, for a cell of the current row, which must agree with all before it. */
    void prove(char proven, int column) {
        String text = table.cells().text(column);
        learn(proven, text);
        if (mark != proven) {
            throw table.error(
                    column,
                    Names.quote(text) + " has a decimal " + name(proven) + ", but the decimal mark is a " + name(mark)
                            + ", since " + proof);
        }
        if (doubt != null && trusted != proven) {
            throw doubt;
        }
    }

    /** Notes that an ambiguous cell is read as a decimal while the mark is unknown. */
    void trust(char candidate, int column, boolean isCount) {
        // 1.000 is a likely count in a country that groups thousands with a point.
        if (isCount && (candidate == ',' || delimiter != ',')) {
            throw ambiguous(column);
        }
        if (doubt == null) {
            trusted = candidate;
            doubt = ambiguous(column);
        } else if (trusted != candidate) {
            throw ambiguous(column);
        }
    }

    /** Refuses what was read on trust and never proved. A point needs proof only among semicolons. */
    void finish() {
        if (doubt != null && !isKnown() && (trusted == ',' || delimiter == ';')) {
            throw doubt;
        }
    }

    private InputException ambiguous(int column) {
        String text = table.cells().text(column);
        char used = text.indexOf(',') >= 0 ? ',' : '.';
        return table.error(
                column,
                Names.quote(text) + " is ambiguous; give --decimal " + name(used) + " if it means "
                        + text.replace(',', '.') + ", or --decimal " + name(other(used)) + " if it means "
                        + text.replace(String.valueOf(used), ""));
    }

    static char other(char mark) {
        return mark == '.' ? ',' : '.';
    }

    private static String name(char mark) {
        return mark == '.' ? "point" : "comma";
    }
}
