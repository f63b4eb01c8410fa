package dev.conjugate.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/**
 * Reads the numbers whose decimal mark is not in doubt, and allocates nothing for those with a point.
 *
 * @param mark the file's decimal mark, if it is known
 * @param assumed what a number such as 1,234 is taken to have until then
 */
public record PlainNumbers(char mark, char assumed) {

    private static final int MAX_LONG_DIGITS = 18;

    /** The value of a number without grouping whose mark needs no more proof; otherwise NaN. */
    public double real(char[] chars, int from, int to) {
        int start = from < to && (chars[from] == '-' || chars[from] == '+') ? from + 1 : from;
        int markAt = skip(chars, start, to, '9');
        char used = markAt == to ? 'e' : chars[markAt];
        boolean mayGroup = to - markAt == 4 && markAt > start && markAt - start <= 3 && chars[start] != '0';
        // These checks also keep out Java's own spellings, such as 0x1p3 and 1.5d.
        if (start == to || chars[to - 1] > '9' || !(used == 'e' || used == 'E' || allows(used, mayGroup))) {
            return Double.NaN;
        }

        try {
            return used == ','
                    ? JavaDoubleParser.parseDouble(new String(chars, from, to - from).replace(',', '.'))
                    : JavaDoubleParser.parseDouble(chars, from, to - from);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** The value of a count written as 3 or 3.0; otherwise -1. */
    public long count(char[] chars, int from, int to) {
        long value = 0;
        int i = from;
        for (; i < to && chars[i] >= '0' && chars[i] <= '9'; i++) {
            value = 10 * value + (chars[i] - '0');
        }
        boolean isWhole = i == to || (allows(chars[i], false) && skip(chars, i + 1, to, '0') == to);
        return isWhole && i > from && i - from <= MAX_LONG_DIGITS ? value : -1;
    }

    /** The position after the digits, from 0 to {@code highest}, that start at {@code from}. */
    private static int skip(char[] chars, int from, int to, char highest) {
        int i = from;
        while (i < to && chars[i] >= '0' && chars[i] <= highest) {
            i++;
        }
        return i;
    }

    private boolean allows(char candidate, boolean isAmbiguous) {
        return candidate != DecimalMark.NONE && (candidate == mark || (isAmbiguous && candidate == assumed));
    }
}
