package dev.conjugate.validation.table;

/**
 * Where a file's table starts and how it is split.
 *
 * @param firstLine the line of the header, or of the first value if there is no header
 * @param hasHeader false only for a single column of values
 */
record Layout(char delimiter, long firstLine, boolean hasHeader) {}
