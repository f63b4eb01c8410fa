package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.conjugate.cli.table.LayoutFinder.Layout;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cursor over the rows of delimited text or a sheet. It passes over blank rows and frames, and refuses ragged rows. */
public final class Table implements RowCursor {
    /** The most characters that the cells of one line may hold. */
    public static final int MAX_LINE_LENGTH = 4_000_000;

    public static final int MAX_COLUMNS = 250_000;

    static final String LINE_TOO_LONG =
            "the line is longer than the limit of " + MAX_LINE_LENGTH + " characters, or a quote is never closed";

    private static final Pattern FOOTER = Pattern.compile("\\(?(\\d+) \\p{L}[^,;|\t]*");
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("N/A\\b|[A-Z/0]+[!?]");
    private static final String SPLIT_AT_SPACES =
            "; spaces were taken to separate columns, so give --delimiter tab if there is only one";

    private final String name;
    private final TableFormat format;
    private final Preview preview;
    private final LineCells cells;
    private final Lines lines;
    private final long start;
    private final char delimiter;
    private final Header header;
    private final List<Line> above;
    private final List<Line> firstRows;
    private final boolean isRuled;

    /** The text by which a second copy of the header is recognised; null if a row of data could be the same. */
    private final char @Nullable [] repeatedHeader;

    private final long headerWords;

    private Consumer<String> comments = text -> {};
    private @Nullable Runnable joins;
    private @Nullable RowShape shape;
    private int width;
    private long rows;
    private long blankRows;

    /** Reads up to the first row; {@link TableSource#read} explains the arguments. */
    Table(String name, TableFormat given, Preview preview, Collection<String> expectedNames) {
        this(name, given, preview, LayoutFinder.find(preview, given, expectedNames), List.of(""));
    }

    /** @param bareNames the names of the columns if the layout has no header */
    Table(String name, TableFormat given, Preview preview, Layout layout, List<String> bareNames) {
        this.name = name;
        this.preview = preview;
        format = given.withDelimiter(layout.delimiter());
        start = layout.firstLine();
        delimiter = layout.delimiter();
        List<Line> previewed = preview.lines(delimiter);
        above = previewed.stream().filter(line -> line.number() < start).toList();
        List<Line> below = previewed.stream()
                .skip(above.size())
                .filter(line -> !line.isComment())
                .skip(layout.hasHeader() ? 1 : 0)
                .toList();
        cells = new LineCells();
        lines = preview.reader(delimiter, start, cells);
        List<String> names = layout.hasHeader() ? readHeader() : bareNames;
        // In one column, a rule is as long as the header; a shorter --- is a category, and === underlines a title.
        boolean startsWithRule =
                layout.hasHeader() && !below.isEmpty() && below.get(0).isRule();
        int ruleLength = startsWithRule ? below.get(0).first().replace("=", "").length() : 0;
        isRuled = startsWithRule
                && (names.size() > 1 || ruleLength >= names.get(0).length());
        firstRows = below.stream()
                .filter(line -> !(isRuled && line.isRule()) && (line.width() > 1 || names.size() == 1))
                .toList();
        boolean rowNames = layout.hasHeader() && LayoutFinder.hasRowNames(firstRows, names.size(), delimiter);
        header = new Header(
                name + ", " + place(start),
                rowNames ? Stream.concat(Stream.of(""), names.stream()).toList() : names,
                delimiter == ' ' ? SPLIT_AT_SPACES : "");
        if (delimiter == ' ' && given.delimiter() == null) {
            refuseDoubtfulSpaces(rowNames && names.size() == 1);
        } else if (header.names().size() == 1 && given.delimiter() == null) {
            refuseColumnWithoutHeader(layout.hasHeader() ? 3 : 1);
        }
        width = header.names().size();
        var words = names.stream().filter(column -> !column.isEmpty() && !Numbers.looksNumeric(column));
        headerWords = words.count();
        repeatedHeader = headerWords > 0 ? String.join("", names).toCharArray() : null;
        if (String.join("", names).indexOf(0) >= 0) {
            throw header.error("the header " + Labels.NOT_TEXT);
        }
        if (!layout.hasHeader() && width == 1) {
            refuseDoubtfulFirstValue();
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public TableFormat format() {
        return format;
    }

    @Override
    public String place(long line) {
        return preview.place(line);
    }

    @Override
    public List<String> assumptions() {
        return preview.assumptions();
    }

    /** Gives the listener the text of each comment line from here on. */
    public void onComment(Consumer<String> listener) {
        comments = listener;
    }

    /** Tells the listener where the header appears again, which is otherwise an error. */
    public void onRepeatedHeader(Runnable listener) {
        joins = listener;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public LineCells cells() {
        return cells;
    }

    @Override
    public List<String> linesAbove() {
        return above.stream().map(line -> line.text(delimiter)).toList();
    }

    /** Whether a lone column's first value occurs once, below a header that is set apart or reads as a title. */
    @Override
    public boolean headerMayBeTitle() {
        long[] next = firstRows.stream().mapToLong(Line::number).toArray();
        boolean isApart = !isRuled && next.length > 1 && next[0] - start > next[1] - next[0];
        List<String> column = firstCells(0);
        // One or two words may as well name a column, so they count only if every value but the first repeats. That
        // happens by chance in a short column, so one word needs more rows.
        boolean restRepeats =
                column.size() > 5 && column.stream().skip(1).allMatch(cell -> Collections.frequency(column, cell) > 1);
        String title = restRepeats ? (column.size() > 12 ? ".*" : ".*[ :].*") : "\\S++ [^ \\d]*+[ \\d].*+";
        boolean isTitle = isApart || header.names().get(0).matches(title + "(?<![?])");
        return width == 1 && isTitle && next.length > 0 && column.lastIndexOf(column.get(0)) == 0;
    }

    @Override
    public List<Stored> firstStored(int column) {
        return firstRows.stream().map(line -> line.stored(column)).toList();
    }

    /** Whether a column says NA in all the first rows. */
    public boolean startsWithMissing(int column) {
        return !firstRows.isEmpty() && firstCells(column).stream().allMatch("NA"::equals);
    }

    @Override
    public long blankRows() {
        return blankRows;
    }

    @Override
    public boolean next() {
        long blanks = 0;
        while (nextLine()) {
            if (cells.isComment()) {
                // A row that starts with #N/A or #DIV/0! must not vanish as a comment.
                if (SPREADSHEET_ERROR.matcher(cells.text(0)).lookingAt()) {
                    throw error("the row starts with a spreadsheet error: " + Wording.quote("#" + cells.text(0)));
                }
                comments.accept(cells.text(0));
            } else if (cells.isBlankFrom(0) && !(width == 1 && cells.size() == 1 && cells.isQuoted(0))) {
                // A lone "" is not blank: it is how a missing value is written in a single column.
                blanks++;
            } else if (!isDecoration()) {
                if (cells.size() != width || width > header.names().size()) {
                    checkWidth();
                }
                // One word alone may also be a category.
                if (repeatedHeader != null && (headerWords > 1 || joins != null) && cells.spell(repeatedHeader)) {
                    if (joins == null) {
                        throw error("the header appears again, as when files are joined; remove this line");
                    }
                    joins.run();
                    continue;
                }
                blankRows += blanks;
                rows++;
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable PlainRows nextPlain(PlainRequest request) {
        if (rows == 0) {
            // The first row settles the width.
            return null;
        }
        if (shape == null) {
            shape = new RowShape(
                    header.names().size(), width, isRuled, repeatedHeader == null ? "" : new String(repeatedHeader));
        }
        PlainRows run = lines.nextPlain(request, shape);
        rows += run == null ? 0 : run.to() - run.from();
        return run;
    }

    private InputException error(String problem) {
        return error(Header.ABSENT, problem);
    }

    /** A rule, or a footer that counts the rows, as psql's "(3 rows)" and MySQL's "3 rows in set" do. */
    private boolean isDecoration() {
        char first = cells.length(0) == 0 ? '|' : cells.chars()[cells.start(0)];
        if (!RowShape.mayDecorate(first, isRuled) && !(isRuled && cells.size() != width)) {
            return false;
        }
        Line line = Line.of(cells, delimiter);
        Matcher footer = FOOTER.matcher(line.text(delimiter));
        return ((isRuled || first == '`') && line.isRule())
                || (footer.matches() && footer.group(1).equals(String.valueOf(rows)));
    }

    /** Every row may end in spare delimiters, but one row alone may not: a stray comma has shifted its cells. */
    private void checkWidth() {
        int columns = header.names().size();
        boolean onlySpareDelimiters = cells.size() > columns
                ? cells.isBlankFrom(columns)
                : header.names().subList(cells.size(), columns).stream().allMatch(String::isEmpty);
        if (!onlySpareDelimiters || (rows > 0 && cells.size() != width)) {
            String advice = cells.size() > width && delimiter == ','
                    ? "; a value that holds a comma needs quotes, and row names need a header"
                    : delimiter == ' ' ? SPLIT_AT_SPACES : "";
            throw error("the row is ragged: it has " + cells.size() + (cells.size() == 1 ? " cell" : " cells")
                    + ", but the table has " + width + advice);
        }
        width = cells.size();
    }

    /** Words between single spaces may be one phrase, and "1 170" or "2 stars" need not be a numbered row. */
    private void refuseDoubtfulSpaces(boolean isNumberedColumn) {
        String oneValue = isNumberedColumn ? "\\d+ (\\d{3}\\b|\\p{L}).*" : "(?!.*  )[\\p{L} ]+";
        List<Line> whole = preview.rowsFrom(start + 1, '\t');
        if (!whole.isEmpty() && whole.stream().allMatch(line -> line.first().matches(oneValue))) {
            throw header.error("spaces may separate columns or belong to the values; give --delimiter space,"
                    + " or --delimiter tab for one column");
        }
    }

    /** In a lone column, "r1 red", "3 170" and "0,170" may each be a row's name and then its value. */
    private void refuseColumnWithoutHeader(int fewestRows) {
        List<String> column = firstCells(0);
        int gap = "\t;| ,"
                .chars()
                .filter(c -> column.stream().allMatch(cell -> cell.indexOf(c) >= 0))
                .findFirst()
                .orElse(-1);
        if (gap < 0 || column.size() < (gap == ' ' || gap == ',' ? fewestRows : 1)) {
            return;
        }
        var names = column.stream()
                .map(cell -> cell.substring(0, cell.indexOf(gap)))
                .toList();
        var values = column.stream()
                .map(cell -> cell.substring(cell.indexOf(gap) + 1))
                .collect(Collectors.toSet());
        boolean areNumbers = values.stream().allMatch(value -> Numbers.looksNumeric(value) && !value.contains(","));
        boolean isDoubtful = switch (gap) {
            case ' ' -> Set.copyOf(names).size() == names.size() && (areNumbers || values.size() < names.size());
            case ',' -> Numbers.countUp(names) && values.size() > 3;
            default -> values.stream().allMatch(Numbers::looksNumeric);
        };
        if (isDoubtful && !(areNumbers && format.decimalMark() != null && (gap == ' ' || gap == ','))) {
            throw header.error("each row, such as " + Wording.quote(column.get(0)) + ", may be two cells or more;"
                    + " give every column a header, or --delimiter " + (gap == '\t' ? "comma" : "tab")
                    + " if there is only one");
        }
    }

    /** A first line of 0 may be the header that pandas gives an unnamed column, and y may be a name or mean yes. */
    private void refuseDoubtfulFirstValue() {
        List<String> column = firstCells(0);
        String first = column.size() > 2 ? column.get(0) : "";
        if (first.equals("y") || (first.equals("0") && column.stream().skip(1).allMatch(cell -> cell.contains(".")))) {
            throw header.error(first + " may be a header or a value; replace it with a name, add a name above it,"
                    + " or give --column FIELD=" + first);
        }
    }

    /** Sorting a file moves its header down, and the rows above it must not pass for titles. */
    @Override
    public void refuseNumberAboveHeader(int column) {
        for (Line line : above) {
            boolean isLikeARow = !line.isComment() && line.width() == width && Numbers.looksNumeric(line.cell(column));
            if (isLikeARow && line.number() + 1 == start) {
                String remedy = "move the header up, or put a blank line after the title";
                throw error(line.number(), column, "there is a number above the header; " + remedy);
            }
        }
    }

    private List<String> readHeader() {
        while (nextLine()) {
            if (!cells.isComment() && !cells.isBlankFrom(0)) {
                return cells.texts();
            }
        }
        throw new InputException(name + " is empty");
    }

    private boolean nextLine() {
        try {
            return lines.next();
        } catch (CsvParseException e) {
            boolean isLong = String.valueOf(e.getMessage()).contains("buffer size");
            String cause = isLong ? LINE_TOO_LONG : "a quote is never closed, or text follows the closing quote";
            throw error(e.getCause() instanceof InputException limit ? String.valueOf(limit.getMessage()) : cause);
        } catch (UncheckedIOException e) {
            throw error("cannot read further: "
                    + Objects.requireNonNull(e.getCause()).getMessage());
        }
    }
}
