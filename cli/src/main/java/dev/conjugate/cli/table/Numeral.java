package dev.conjugate.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/** Scans a plain decimal number, with a point or a comma, in one pass and without allocation. It is reused. */
final class Numeral {
    static final char NO_MARK = 0;

    private static final int MAX_LONG_DIGITS = 18;
    private static final long MAX_EXACT_DOUBLE = 1L << 53;
    private static final long[] POWERS_OF_TEN = new long[MAX_LONG_DIGITS + 1];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    private long significand;
    private int wholeDigits;
    private int fractionDigits;
    private int markAt;
    private char mark;
    private boolean negative;
    private boolean hasExponent;

    /** Whether the characters are a sign, digits with at most one mark, and an exponent; only digits are needed. */
    boolean scan(char[] chars, int from, int to) {
        negative = from < to && chars[from] == '-';
        int start = afterSign(chars, from, to);
        int i = start;
        int markIndex = -1;
        long digits = 0;
        for (; i < to; i++) {
            char c = chars[i];
            if (isDigit(c)) {
                digits = 10 * digits + (c - '0');
            } else if (markIndex < 0 && (c == '.' || c == ',')) {
                markIndex = i;
            } else {
                break;
            }
        }
        significand = digits;
        markAt = markIndex;
        mark = markIndex < 0 ? NO_MARK : chars[markIndex];
        wholeDigits = (markIndex < 0 ? i : markIndex) - start;
        fractionDigits = markIndex < 0 ? 0 : i - markIndex - 1;
        hasExponent = i < to;
        return wholeDigits + fractionDigits > 0 && (!hasExponent || isExponent(chars, i, to));
    }

    char mark() {
        return mark;
    }

    /** Whether the mark could as well separate thousands, as in 1,234 but not in 0,234 or 1234,567. */
    boolean isAmbiguous() {
        return fractionDigits == 3
                && wholeDigits >= 1
                && wholeDigits <= 3
                && !hasExponent
                && significand >= POWERS_OF_TEN[wholeDigits + 2];
    }

    /** The correctly rounded value of the characters just scanned, taking the mark as the decimal mark. */
    double toDouble(char[] chars, int from, int to) {
        if (fitsLong() && significand <= MAX_EXACT_DOUBLE) {
            // Both operands are exact, so the division rounds once.
            double value = (double) significand / (double) POWERS_OF_TEN[fractionDigits];
            return negative ? -value : value;
        }
        if (mark != ',') {
            return JavaDoubleParser.parseDouble(chars, from, to - from);
        }
        chars[markAt] = '.';
        double value = JavaDoubleParser.parseDouble(chars, from, to - from);
        chars[markAt] = ',';
        return value;
    }

    /** The value if it is plainly a whole number of at least 0, such as 3 or 3.0; otherwise -1. */
    long toCount() {
        if (negative || !fitsLong()) {
            return -1;
        }
        if (fractionDigits == 0) {
            return significand;
        }
        long unit = POWERS_OF_TEN[fractionDigits];
        return significand % unit == 0 ? significand / unit : -1;
    }

    private boolean fitsLong() {
        return !hasExponent && wholeDigits + fractionDigits <= MAX_LONG_DIGITS;
    }

    private static boolean isExponent(char[] chars, int from, int to) {
        int start = afterSign(chars, from + 1, to);
        int i = start;
        while (i < to && isDigit(chars[i])) {
            i++;
        }
        return (chars[from] == 'e' || chars[from] == 'E') && i == to && i > start;
    }

    private static int afterSign(char[] chars, int from, int to) {
        return from < to && (chars[from] == '-' || chars[from] == '+') ? from + 1 : from;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
