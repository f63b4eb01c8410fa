package dev.conjugate.cli.table;

/** A cell of a format that has types. */
public record Stored(String text, CellKind kind) {
    public static final Stored EMPTY = new Stored("", CellKind.TEXT);

    /** A number as Java spells it. */
    public static Stored number(String text) {
        return new Stored(text, CellKind.NUMBER);
    }
}
