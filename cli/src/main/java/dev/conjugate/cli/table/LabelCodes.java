package dev.conjugate.cli.table;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/**
 * Gives each text of a column a code, without making a String of it, and remembers what each code stands for. One
 * thread at a time may ask for codes, while one other asks for their meanings.
 */
public final class LabelCodes {

    /** The code of a text for which there is no room. */
    public static final int NONE = -1;

    private static final int UNKNOWN = -1;
    private static final int MOST_PROBES = 256;

    /** The most bytes that a text takes besides its characters. */
    private static final int BYTES_PER_CODE = 48;

    /** The key of an ASCII text up to this long is the text, as a number to the base 131. */
    private static final int SHORT = 8;

    private final long room;
    private char[] pool = new char[64];
    private int[] starts = new int[17];

    /** An open hash table, at most three quarters full. No key is 0, and those that stand for just one text are positive. */
    private long[] keys = new long[256];

    private int[] codes = new int[256];

    private int size;
    private int[] meanings = {};

    /** @param room the most bytes to use */
    public LabelCodes(long room) {
        this.room = room;
    }

    public int code(char[] chars, int from, int to) {
        long key = key(chars, from, to);
        int mask = keys.length - 1;
        int slot = home(key);
        for (int probe = 0; probe < MOST_PROBES; probe++, slot++) {
            long found = keys[slot & mask];
            if (found == key && (key > 0 || spells(codes[slot & mask], chars, from, to))) {
                return codes[slot & mask];
            }
            if (found == 0) {
                return add(key, chars, from, to);
            }
        }
        return NONE;
    }

    /** The number, at least 0, that the function gives for a code's text. It is asked only once. */
    public int meaning(int code, ToIntFunction<String> function) {
        int known = knownMeaning(code);
        return known != UNKNOWN ? known : learn(code, function);
    }

    /** Negative if no function has been asked yet. */
    int knownMeaning(int code) {
        return code < meanings.length ? meanings[code] : UNKNOWN;
    }

    private int learn(int code, ToIntFunction<String> function) {
        int length = meanings.length;
        if (code >= length) {
            meanings = Arrays.copyOf(meanings, 2 * code + 16);
            Arrays.fill(meanings, length, meanings.length, UNKNOWN);
        }
        meanings[code] = function.applyAsInt(text(code));
        return meanings[code];
    }

    private synchronized String text(int code) {
        return new String(pool, starts[code], starts[code + 1] - starts[code]);
    }

    private boolean spells(int code, char[] chars, int from, int to) {
        return Arrays.equals(chars, from, to, pool, starts[code], starts[code + 1]);
    }

    private synchronized int add(long key, char[] chars, int from, int to) {
        int end = starts[size] + to - from;
        if (2L * Character.BYTES * end + (long) BYTES_PER_CODE * size > room) {
            return NONE;
        }
        pool = end > pool.length ? Arrays.copyOf(pool, 2 * end) : pool;
        starts = size + 1 == starts.length ? Arrays.copyOf(starts, 2 * size + 1) : starts;
        System.arraycopy(chars, from, pool, starts[size], to - from);
        starts[++size] = end;
        // A small table is kept nearly empty, since each collision is a branch that the processor guesses wrongly.
        if (size > (size < 4096 ? keys.length / 16 : keys.length / 4 * 3)) {
            grow();
        }
        enter(key, size - 1);
        return size - 1;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldCodes = codes;
        keys = new long[2 * oldKeys.length];
        codes = new int[keys.length];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldKeys[slot] != 0) {
                enter(oldKeys[slot], oldCodes[slot]);
            }
        }
    }

    private void enter(long key, int code) {
        int mask = keys.length - 1;
        int slot = home(key) & mask;
        while (keys[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        keys[slot] = key;
        codes[slot] = code;
    }

    private static int home(long key) {
        return (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> 36);
    }

    private static long key(char[] chars, int from, int to) {
        long key = 1;
        int all = 0;
        for (int i = from; i < to; i++) {
            key = 131 * key + chars[i];
            all |= chars[i];
        }
        return to - from <= SHORT && all < 0x80 ? key : key | Long.MIN_VALUE;
    }
}
