package dev.conjugate.validation.row;

/** What a {@link Field} holds. */
public enum Kind {
    /** A finite number. */
    REAL,
    /** A whole number from 0 to {@link Long#MAX_VALUE}; true/false and yes/no stand for 1 and 0. */
    COUNT,
    /** 0 or 1; true/false and yes/no stand for 1 and 0. */
    FLAG,
    /** Text that is not empty, such as a category. */
    LABEL
}
