package dev.conjugate.cli.drawtable;

/** The rows from {@code first} up to but not including {@code end}, counted from 0. */
record Stretch(long first, long end) {
    long length() {
        return end - first;
    }

    boolean holds(long row) {
        return row >= first && row < end;
    }
}
