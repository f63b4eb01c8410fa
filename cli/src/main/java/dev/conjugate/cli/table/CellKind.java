package dev.conjugate.cli.table;

import org.jspecify.annotations.Nullable;

/** What a file says of a cell besides its text. */
public enum CellKind {
    TEXT(null),
    /** Text in quotes or of a string type, in which NA is a name. */
    QUOTED(null),
    /** A number by its type, so that no decimal mark is in doubt. */
    NUMBER(null),
    /** The text of a cell above, with which this one is merged. It serves as a label only. */
    MERGED("is merged with the one above, so its number could count once or in each row; unmerge them"),
    NOT_A_NUMBER("is NaN; save a missing value as null"),
    ERROR("holds a spreadsheet error"),
    UNCALCULATED("holds a formula whose value was not saved; recalculate the workbook in a spreadsheet and save it"),
    NESTED("holds a list or an object; save one plain value for each row, as pandas does with orient='records'"),
    REPEATED("is given twice in the object, and either value could be meant"),
    DURATION("holds a duration; save it as a number in the unit that you mean"),
    UNKNOWN_TYPE("is of a type that is neither a number nor a label");

    private final @Nullable String flaw;

    CellKind(@Nullable String flaw) {
        this.flaw = flaw;
    }

    /** Why such a cell cannot be read as a number, or as a label; null if it may be. */
    public @Nullable String flaw(boolean asNumber) {
        return this == MERGED && !asNumber ? null : flaw;
    }
}
