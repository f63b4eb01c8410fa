package dev.conjugate.cli.render;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.conjugate.cli.result.MainTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a table as CSV that a spreadsheet opens rightly: numbers keep every digit, and labels stay text. */
public final class Spreadsheet {
    /** What starts with a letter and is still taken for something else: a truth value, a date, or an amount of money. */
    private static final Pattern LIKE_A_VALUE = Pattern.compile("(?is)true|false"
            + "|((mon|tue|wed|thu|fri|sat|sun)\\p{L}*\\W+)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\W*\\d.*"
            + "|(?-i:[A-Z]{3} |[A-Z]*\\p{Sc} ?)[-+]?\\d[\\d.,]*");

    private Spreadsheet() {}

    public static void write(Writer writer, MainTable table) {
        int labels = table.labelHeadings().size();
        // Where the separator is a semicolon or a tab, a label without quotes could be split into a formula.
        var quoteLabels = new QuoteStrategy() {
            @Override
            public boolean quoteValue(int line, int field, String value) {
                return line > 1 && field < labels;
            }
        };
        try {
            // Excel assumes a local encoding unless it finds this mark. Other programs may trip on it, so ASCII has
            // none.
            if (table.rows().stream()
                    .flatMap(row -> row.labels().stream())
                    .flatMapToInt(String::chars)
                    .anyMatch(c -> c > 127)) {
                writer.write('\uFEFF');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(quoteLabels)
                .bufferSize(0)
                .build(writer);
        csv.writeRecord(Stream.concat(table.labelHeadings().stream(), table.numberHeadings().stream())
                .toList());
        for (MainTable.Entry row : table.rows()) {
            CsvWriter.CsvWriterRecord line = csv.writeRecord();
            row.labels().forEach(label -> line.writeField(text(label)));
            for (double value : row.numbers()) {
                line.writeField(number(value));
            }
            line.endRecord();
        }
    }

    /** An apostrophe keeps a cell from being read as a formula or a value. Removing one undoes it. */
    static String text(String label) {
        boolean isSafe = label.isEmpty()
                || (Character.isLetter(label.codePointAt(0))
                        && !LIKE_A_VALUE.matcher(label).matches());
        return isSafe ? label : "'" + label;
    }

    /** A spreadsheet has no infinity, so as in the JSON there is then no value. */
    private static String number(double value) {
        String text = Double.isFinite(value) ? NumberOutput.toString(value, true) : "";
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }
}
