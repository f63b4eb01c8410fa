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
    private static final int MOST_PROBES = 64;

    /** The most bytes that a text takes besides its characters. */
    private static final int BYTES_PER_CODE = 40;

    private final long room;
    private char[] pool = new char[64];
    private int[] starts = new int[17];

    /** An open hash table of codes plus 1, at most half full. */
    private int[] slots = new int[1024];

    private int size;
    private int[] meanings = {};

    /** @param room the most bytes to use */
    public LabelCodes(long room) {
        this.room = room;
    }

    public int code(char[] chars, int from, int to) {
        int slot = hash(chars, from, to);
        for (int probe = 0; probe < MOST_PROBES; probe++, slot++) {
            int code = slots[slot & (slots.length - 1)] - 1;
            if (code < 0) {
                return add(chars, from, to);
            }
            if (spells(code, chars, from, to)) {
                return code;
            }
        }
        return NONE;
    }

    /** The number, at least 0, that the function gives for a code's text. It is asked only once. */
    public int meaning(int code, ToIntFunction<String> function) {
        int[] known = meanings;
        return code < known.length && known[code] != UNKNOWN ? known[code] : learn(code, function);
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
        int shift = starts[code] - from;
        if (starts[code + 1] != to + shift) {
            return false;
        }
        // Most labels are too short for Arrays.equals to pay.
        int differences = 0;
        for (int i = from; i < to; i++) {
            differences |= chars[i] ^ pool[i + shift];
        }
        return differences == 0;
    }

    private synchronized int add(char[] chars, int from, int to) {
        int end = starts[size] + to - from;
        if (2L * Character.BYTES * end + (long) BYTES_PER_CODE * size > room) {
            return NONE;
        }
        pool = end > pool.length ? Arrays.copyOf(pool, 2 * end) : pool;
        starts = size + 1 == starts.length ? Arrays.copyOf(starts, 2 * size + 1) : starts;
        System.arraycopy(chars, from, pool, starts[size], to - from);
        starts[++size] = end;
        // A small table is kept nearly empty, since each collision is a branch that the processor guesses wrongly.
        if (size > slots.length / (size < 4096 ? 16 : 2)) {
            slots = new int[2 * slots.length];
            for (int code = 0; code < size - 1; code++) {
                enter(code);
            }
        }
        enter(size - 1);
        return size - 1;
    }

    private void enter(int code) {
        int slot = hash(pool, starts[code], starts[code + 1]);
        while (slots[slot & (slots.length - 1)] != 0) {
            slot++;
        }
        slots[slot & (slots.length - 1)] = code + 1;
    }

    private static int hash(char[] chars, int from, int to) {
        long hash = 0;
        for (int i = from; i < to; i++) {
            hash = 257 * hash + chars[i];
        }
        return (int) ((hash * 0x9E37_79B9_7F4A_7C15L) >>> 40);
    }
}
