package dev.conjugate.cli.text;

import dev.conjugate.validation.battery.Verdict;
import java.io.PrintWriter;
import java.util.Locale;

/** Prints lines. Everything passes through {@link #printable}, so that a user's label cannot steer the terminal. */
public record Screen(PrintWriter out, boolean colour) {
    enum Style {
        PLAIN(0),
        BOLD(1),
        FAINT(2),
        RED(31),
        GREEN(32),
        YELLOW(33),
        CYAN(36);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    private static final int LABEL_WIDTH = 14;

    /** The text with each control, line-breaking or direction-changing character written as its code. */
    public static String printable(String text) {
        var shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The spaces that fill a column of that width after the text. */
    static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text)));
    }

    static int width(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Continues the current line. */
    Screen put(Style style, String text) {
        String shown = printable(text);
        out.print(colour && style != Style.PLAIN ? "\033[" + style.code + "m" + shown + "\033[0m" : shown);
        return this;
    }

    Screen put(Verdict verdict) {
        Style style = switch (verdict) {
            case PASS -> Style.GREEN;
            case INCONCLUSIVE -> Style.YELLOW;
            case FAIL -> Style.RED;
        };
        return put(style, verdict.name());
    }

    /** Starts a line with a label in the margin. */
    Screen label(String label) {
        return put(Style.FAINT, label + padding(label, LABEL_WIDTH - 1) + " ");
    }

    void line(String text) {
        put(Style.PLAIN, text).line();
    }

    void line() {
        out.print('\n');
    }
}
