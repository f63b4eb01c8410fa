package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.conjugate.cli.table.LayoutFinder.Layout;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cursor over the rows of a delimited stream. It passes over blank rows and frames, and refuses ragged rows. */
public final class Table {
    /** The most characters that the cells of one line may hold. */
    public static final int MAX_LINE_LENGTH = 4_000_000;

    public static final int MAX_COLUMNS = 250_000;

    static final String LINE_TOO_LONG =
            "the line is longer than the limit of " + MAX_LINE_LENGTH + " characters, or a quote is never closed";

    private static final Pattern FOOTER = Pattern.compile("\\(?(\\d+) \\p{L}[^,;|\t]*");
    private static final String SPLIT_AT_SPACES =
            "; spaces were taken to separate columns, so give --delimiter tab if there is only one";

    private final String name;
    private final TableFormat format;
    private final @Nullable BiConsumer<Table, String> comments;
    private final Cells cells;
    private final Iterator<Cells> lines;
    private final Layout layout;
    private final Header header;
    private final List<Line> above;
    private final List<Line> firstRows;
    private final boolean isRuled;

    /** The header's names, if no row of data could be the same. */
    private final char @Nullable [][] telltaleHeader;

    private int width;
    private long rows;
    private long blankRows;

    /** Reads up to the first row; {@link TableSource#read} explains the arguments. */
    Table(
            String name,
            InputStream in,
            TableFormat format,
            Collection<String> expectedNames,
            @Nullable BiConsumer<Table, String> comments)
            throws IOException {
        this.name = name;
        this.format = format;
        this.comments = comments;
        Preview preview = new Preview(name, in, format.encoding(), comments != null);
        Layout found = new LayoutFinder(preview, format, expectedNames).find();
        if (found == null && !preview.isPartial()) {
            throw new InputException(name + " is empty");
        }
        layout = found != null ? found : new Layout(',', 1, true);
        long start = layout.firstLine();
        List<Line> previewed = preview.lines(layout.delimiter());
        above = previewed.stream().filter(line -> line.number() < start).toList();
        char delimiter = layout.delimiter();
        List<Line> below = previewed.stream()
                .filter(line -> !line.isComment() && line.number() >= start + (layout.hasHeader() ? 1 : 0))
                .toList();
        cells = new Cells(delimiter);
        CsvReader<Cells> reader = preview.reader(delimiter, cells);
        reader.skipLines((int) start - 1);
        lines = reader.iterator();
        List<String> names = layout.hasHeader() && nextLine() ? cells.texts() : List.of("");
        // A rule spans its header, unlike a category such as ---. A row of = underlines a title.
        isRuled = layout.hasHeader()
                && !below.isEmpty()
                && below.get(0).isRule(delimiter)
                && (names.size() > 1
                        || below.get(0).first().replace("=", "").length()
                                >= names.get(0).length());
        firstRows = below.stream()
                .filter(line -> !(isRuled && line.isRule(delimiter)) && (line.width() > 1 || names.size() == 1))
                .toList();
        boolean rowNames = layout.hasHeader() && LayoutFinder.hasRowNames(firstRows, names.size(), delimiter);
        header = new Header(
                name + ", line " + start,
                rowNames ? Stream.concat(Stream.of(""), names.stream()).toList() : names,
                delimiter == ' ' ? SPLIT_AT_SPACES : "");
        if (delimiter == ' ' && format.delimiter() == null) {
            refuseDoubtfulSpaces(preview, rowNames && names.size() == 1);
        }
        width = header.names().size();
        boolean isTelltale = header.names().stream()
                        .filter(column -> !column.isEmpty() && !Numbers.looksNumeric(column))
                        .count()
                > 1;
        telltaleHeader =
                isTelltale ? header.names().stream().map(String::toCharArray).toArray(char[][]::new) : null;
        if (header.names().stream().anyMatch(column -> column.indexOf(0) >= 0)) {
            throw header.error("the header " + Labels.NOT_TEXT);
        }
        if (!layout.hasHeader()) {
            refuseDoubtfulFirstValue();
        }
    }

    public Header header() {
        return header;
    }

    /** The cells of the current row. The same object serves every row. */
    public Cells cells() {
        return cells;
    }

    /** The text of the titles and comments above the header. */
    public List<String> linesAbove() {
        return above.stream().map(line -> line.text(layout.delimiter())).toList();
    }

    /** Whether the header of a single column is set apart from the rows, or is a long phrase and no question. */
    public boolean headerMayBeTitle() {
        boolean isApart = !isRuled
                && firstRows.size() > 1
                && firstRows.get(0).number() - layout.firstLine()
                        > firstRows.get(1).number() - firstRows.get(0).number();
        return width == 1 && (isApart || header.names().get(0).matches("\\S++ [^ \\d]*+[ \\d].*+(?<![?])"));
    }

    /** A column's cells in the first rows, for a look ahead. */
    public List<String> firstCells(int column) {
        return firstRows.stream()
                .filter(line -> column < line.width())
                .map(line -> line.cells().get(column))
                .toList();
    }

    /** The blank rows so far that had a row of data after them. */
    public long blankRows() {
        return blankRows;
    }

    /** A reader of the numbers in these columns, which share one decimal mark. */
    public Numbers numbers(List<Integer> columns) {
        Numbers numbers = new Numbers(this, new DecimalMark(this, format.decimalMark(), layout.delimiter()));
        for (int column : columns) {
            refuseDataAboveHeader(column);
            firstCells(column).forEach(cell -> numbers.preview(column, cell));
        }
        return numbers;
    }

    /** Moves to the next row, and returns false if there is none. */
    public boolean next() {
        long blanks = 0;
        while (nextLine()) {
            if (comments != null && cells.isComment()) {
                comments.accept(this, cells.text(0));
            } else if (cells.isBlankFrom(0) && !(width == 1 && cells.size() == 1 && cells.isQuoted(0))) {
                // A lone "" is not blank: it is how a missing value is written in a single column.
                blanks++;
            } else if (!isDecoration()) {
                if (cells.size() != width || width > header.names().size()) {
                    checkWidth();
                }
                if (telltaleHeader != null && cells.startsWith(telltaleHeader)) {
                    throw error("the header appears again, as when files are joined; remove this line");
                }
                blankRows += blanks;
                rows++;
                return true;
            }
        }
        return false;
    }

    /** An error about the current row. */
    public InputException error(String problem) {
        return error(cells.line(), Header.ABSENT, problem);
    }

    /** An error about a cell of the current row. */
    public InputException error(int column, String problem) {
        return error(cells.line(), column, problem);
    }

    /** An error about a cell, or with {@link Header#ABSENT} about a whole line. */
    public InputException error(long line, int column, String problem) {
        String place = name + ", line " + line;
        if (column != Header.ABSENT) {
            String columnName = header.names().get(column);
            place += ", column " + (columnName.isEmpty() ? String.valueOf(column + 1) : Names.quote(columnName));
        }
        return new InputException(place + ": " + problem);
    }

    /** A rule, or a footer that counts the rows, as psql's "(3 rows)" and MySQL's "3 rows in set" do. */
    private boolean isDecoration() {
        char first = cells.length(0) == 0 ? '|' : cells.chars()[0];
        if (first != '('
                && first != '`'
                && !(isRuled && (cells.size() != width || !Character.isLetterOrDigit(first)))) {
            return false;
        }
        Line line = new Line(cells);
        Matcher footer = FOOTER.matcher(line.text(layout.delimiter()));
        return ((isRuled || first == '`') && line.isRule(layout.delimiter()))
                || (footer.matches() && footer.group(1).equals(String.valueOf(rows)));
    }

    /** Every row may end in spare delimiters, but one row alone may not: a stray comma has shifted its cells. */
    private void checkWidth() {
        int columns = header.names().size();
        boolean onlySpareDelimiters = cells.size() > columns
                ? cells.isBlankFrom(columns)
                : header.names().subList(cells.size(), columns).stream().allMatch(String::isEmpty);
        if (!onlySpareDelimiters || (rows > 0 && cells.size() != width)) {
            String advice = cells.size() > width && layout.delimiter() == ','
                    ? "; a value that holds a comma needs quotes, and row names need a header"
                    : layout.delimiter() == ' ' ? SPLIT_AT_SPACES : "";
            throw error("the row is ragged: it has " + cells.size() + (cells.size() == 1 ? " cell" : " cells")
                    + ", but the table has " + width + advice);
        }
        width = cells.size();
    }

    /** Words between single spaces may be one phrase, and "1 170" or "2 stars" need not be a numbered row. */
    private void refuseDoubtfulSpaces(Preview preview, boolean isNumberedColumn) {
        String oneValue = isNumberedColumn ? "\\d+ (\\d{3}\\b|\\p{L}).*" : "(?!.*  )[\\p{L} ]+";
        List<Line> whole = preview.rows('\t').stream()
                .filter(line -> line.number() > layout.firstLine())
                .toList();
        if (!whole.isEmpty() && whole.stream().allMatch(line -> line.first().matches(oneValue))) {
            throw header.error("spaces may separate columns or belong to the values; give --delimiter space,"
                    + " or --delimiter tab for one column");
        }
    }

    /** pandas calls a column without a name 0, and y is a name as often as a yes. */
    private void refuseDoubtfulFirstValue() {
        List<String> column = firstCells(0);
        String first = column.size() > 2 ? column.get(0) : "";
        if (first.equals("y") || (first.equals("0") && column.stream().skip(1).allMatch(cell -> cell.contains(".")))) {
            throw header.error(first + " may be a header or a value; replace it with a name, add a name above it,"
                    + " or give --column FIELD=" + first);
        }
    }

    /** Sorting a file moves its header down, and the rows above it must not pass for titles. */
    private void refuseDataAboveHeader(int column) {
        Line last = above.isEmpty() ? null : above.get(above.size() - 1);
        if (last != null
                && !last.isComment()
                && last.number() + 1 == layout.firstLine()
                && last.width() == header.names().size()
                && Numbers.looksNumeric(last.cells().get(column))) {
            throw error(
                    last.number(),
                    column,
                    "there is a number above the header; move the header up, or put a blank line after the title");
        }
    }

    private boolean nextLine() {
        try {
            if (!lines.hasNext()) {
                return false;
            }
            lines.next();
            return true;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InputException limit) {
                throw error(Objects.requireNonNull(limit.getMessage()));
            }
            throw error(
                    String.valueOf(e.getMessage()).contains("buffer size")
                            ? LINE_TOO_LONG
                            : "a quote is never closed, or text follows the closing quote");
        } catch (UncheckedIOException e) {
            throw error("cannot read further: " + e.getCause());
        }
    }
}
