package dev.conjugate.cli.input;

import java.util.List;

/** A file of rows in some format. */
interface RowFile {
    record Result(DataRead.FileRead file, List<String> groups) {}

    Result read(RowRequest request, RowConsumer consumer);
}
