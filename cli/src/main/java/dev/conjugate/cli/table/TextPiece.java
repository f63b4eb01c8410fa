package dev.conjugate.cli.table;

import java.io.CharArrayReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a text, which ends at a line break if it has one. The break may be within quotes.
 *
 * @param failure what kept the text from going on
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record TextPiece(
        char[] chars, int length, boolean isLast, @Nullable IOException failure) {

    static final TextPiece START = new TextPiece(new char[0], 0, false, null);

    /** The piece after this one, which starts with the rest of this one's characters and adds so many more. */
    TextPiece following(Reader text, int more) {
        char[] next = new char[chars.length - length + more];
        int filled = chars.length - length;
        System.arraycopy(chars, length, next, 0, filled);
        try {
            while (filled < next.length) {
                int read = text.read(next, filled, next.length - filled);
                if (read < 0) {
                    return new TextPiece(next, filled, true, null);
                }
                filled += read;
            }
        } catch (IOException e) {
            return new TextPiece(next, filled, true, e);
        }
        // A carriage return at the very end may be half of a line break.
        int end = next[filled - 1] == '\r' ? filled - 1 : filled;
        int cut = end;
        while (cut > 0 && !isBreak(next[cut - 1])) {
            cut--;
        }
        return new TextPiece(next, cut > 0 ? cut : end, false, null);
    }

    Reader reader() {
        return new CharArrayReader(chars, 0, length);
    }

    boolean endsLine() {
        return length > 0 && isBreak(chars[length - 1]);
    }

    int countBreaks() {
        int breaks = 0;
        for (int i = 0; i < length; i++) {
            breaks += isBreak(chars[i]) && !(chars[i] == '\n' && i > 0 && chars[i - 1] == '\r') ? 1 : 0;
        }
        return breaks;
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
