package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Values;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the delimiter and the header: by the names the reader expects, or failing that by the table's shape. */
final class LayoutFinder {
    /** Where a table starts and how it is split. Only a single column of values may have no header. */
    record Layout(char delimiter, long firstLine, boolean hasHeader) {}

    /** The comma comes last because numbers and text often hold one. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', '|', '\u2502', ',');

    private static final Pattern EXCEL_HINT = Pattern.compile("(?i)sep=[,;|]");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern SENTENCE = Pattern.compile("(?s)#.*|\\S+\\s+\\S+\\s+\\S.*");
    private static final Pattern NAME = Pattern.compile("(?s)(?!.*\\s[-+]?\\d)\\p{L}.*");

    private final Preview preview;
    private final TableFormat format;
    private final Set<String> expected = new HashSet<>();
    private final List<Character> candidates;
    private final boolean isDelimiterGiven;

    LayoutFinder(Preview preview, TableFormat format, Collection<String> expectedNames) {
        this.preview = preview;
        this.format = format;
        for (String name : expectedNames) {
            expected.add(Header.fold(name));
        }
        Character given = format.delimiter() != null ? format.delimiter() : excelHint();
        isDelimiterGiven = given != null;
        candidates = given != null
                ? List.of(given)
                : DELIMITERS.stream()
                        .filter(d -> d == ',' || preview.contains(d))
                        .toList();
    }

    /** The layout, or null if the file has nothing but blank lines and comments. */
    @Nullable
    Layout find() {
        Layout layout = findAmongCandidates();
        if (isDelimiterGiven || !preview.contains(' ') || !isSpaced(layout)) {
            return layout;
        }
        return new LayoutFinder(preview, new TableFormat(format.encoding(), ' ', format.decimalMark()), expected)
                .find();
    }

    /** Whether the rows start with a name that the header has no cell for, as R's write.table and pandas print them. */
    static boolean hasRowNames(List<Line> rows, int columns, char delimiter) {
        List<String> names = rows.stream().map(Line::first).toList();
        // Without quotes, 1,5 and 1 234 may each be one number.
        boolean areNames = switch (delimiter) {
            case ',' -> false;
            case ' ' -> names.stream().allMatch(name -> name.matches("\\d+"));
            default -> Numbers.countUp(names) || names.stream().noneMatch(Numbers::looksNumeric);
        };
        return !rows.isEmpty()
                && rows.stream().allMatch(row -> row.width() == columns + 1)
                && rows.stream().anyMatch(row -> row.lastFilled() == columns)
                && Set.copyOf(names).size() == names.size()
                && (areNames || rows.stream().allMatch(Line::startsWithQuote));
    }

    /** Whether what seems to be one column is several with spaces between them. Labels and numbers hold spaces too. */
    private boolean isSpaced(@Nullable Layout layout) {
        List<Line> whole = layout == null ? List.of() : from(layout.firstLine(), layout.delimiter());
        List<Line> split = from(layout == null ? 1 : layout.firstLine(), ' ');
        if (split.size() < 2 || (!whole.isEmpty() && whole.get(0).width() > 1)) {
            return false;
        }
        Line header = split.get(0);
        List<Line> rows = split.subList(1, split.size());
        int width = commonest(rows, Line::width);
        boolean isAligned =
                2 * whole.stream().filter(line -> line.first().contains("  ")).count() >= split.size();
        boolean isNumbered = rows.size() > 2
                && Numbers.countUp(rows.stream().map(Line::first).toList());
        boolean isNamed = !whole.isEmpty() && countExpected(whole.get(0)) > 0;
        // Phrases such as "eye colour" and "dark brown" may show one of these signs, but seldom two.
        int signs = (rows.stream().allMatch(row -> row.width() == header.width()) ? 1 : 0)
                + (rows.stream().map(Line::cells).distinct().count() == rows.size() ? 1 : 0)
                + countExpected(header);
        boolean hasNumbers = rows.stream()
                        .filter(row -> row.cells().stream().anyMatch(Numbers::looksNumeric))
                        .allMatch(row -> row.width() == width)
                && rows.stream().anyMatch(row -> row.cells().stream().allMatch(Numbers::looksNumeric));
        boolean hasHeaderBelow = rows.stream().anyMatch(row -> row.width() == width && countExpected(row) > 0);
        return width > 1
                && (isAligned
                        || isNumbered
                        || rows.stream().anyMatch(row -> row.width() > 1 && row.startsWithQuote())
                        || (!isNamed && (hasHeaderBelow || (header.width() > 1 && (hasNumbers || signs > 1)))));
    }

    private List<Line> from(long firstLine, char delimiter) {
        return preview.rows(delimiter).stream()
                .filter(line -> line.number() >= firstLine)
                .toList();
    }

    private @Nullable Layout findAmongCandidates() {
        Layout layout = byNames();
        if (layout == null) {
            layout = byShape();
        }
        return layout != null ? layout : singleColumn();
    }

    private @Nullable Character excelHint() {
        List<Line> lines = preview.rows('\t');
        return !lines.isEmpty() && isExcelHint(lines.get(0))
                ? lines.get(0).first().charAt(4)
                : null;
    }

    private static boolean isExcelHint(Line line) {
        return line.number() == 1 && EXCEL_HINT.matcher(line.first()).lookingAt();
    }

    /** The line with the most expected names; among equals, one as wide as the next line, no padded title, then the first. */
    private @Nullable Layout byNames() {
        Layout best = null;
        int bestScore = 0;
        for (char delimiter : candidates) {
            List<Line> rows = preview.rows(delimiter);
            for (int i = 0; i < rows.size(); i++) {
                Line line = rows.get(i);
                int names = countExpected(line);
                boolean rowNames = names > 0 && hasRowNames(rows.subList(i + 1, rows.size()), line.width(), delimiter);
                boolean isWide = line.width() > 1 || rowNames;
                int score = 8 * names
                        + (fitsNext(rows, i) || rowNames ? 4 : 0)
                        + (isWide ? 2 : 0)
                        + (line.lastFilled() > 0 ? 1 : 0);
                if (names > 0 && score > bestScore) {
                    bestScore = score;
                    best = new Layout(isWide ? delimiter : singleColumnDelimiter(), line.number(), true);
                }
            }
        }
        return best;
    }

    private int countExpected(Line line) {
        Set<String> found = new HashSet<>();
        for (String cell : line.cells()) {
            found.add(Header.fold(cell));
        }
        found.retainAll(expected);
        return found.size();
    }

    /** The first line of text that is as wide as most lines. */
    private @Nullable Layout byShape() {
        for (char delimiter : candidates) {
            List<Line> rows = preview.rows(delimiter);
            int width = commonest(rows, Line::width);
            int lastFilled = commonest(rows, Line::lastFilled);
            for (int i = 0; width > 1 && i < rows.size(); i++) {
                Line line = rows.get(i);
                if (line.cells().stream().noneMatch(Numbers::looksNumeric)
                        && ((line.width() == width && line.lastFilled() >= lastFilled && fitsNext(rows, i))
                                || hasRowNames(rows.subList(i + 1, rows.size()), line.width(), delimiter))) {
                    return new Layout(delimiter, line.number(), true);
                }
            }
        }
        return null;
    }

    private @Nullable Layout singleColumn() {
        char delimiter = singleColumnDelimiter();
        List<Line> rows = preview.rows(delimiter).stream()
                .filter(line -> line.number() > 1 || !line.first().startsWith("sep="))
                .toList();
        if (rows.isEmpty()) {
            return null;
        }
        if (isValue(rows, 0)) {
            return withoutHeader(delimiter, rows.get(0).number());
        }
        int firstValue = 1;
        while (firstValue < rows.size() && !isValue(rows, firstValue)) {
            firstValue++;
        }
        boolean hasTitle = firstValue > 1
                && firstValue < rows.size()
                && Numbers.looksNumeric(rows.get(firstValue).first())
                && isTitleAndName(rows.get(firstValue - 2), rows.get(firstValue - 1));
        return new Layout(delimiter, rows.get(hasTitle ? firstValue - 1 : 0).number(), true);
    }

    /** With no header, {@code 1,5} may be two columns; read so, it fails for want of the columns' names. */
    private Layout withoutHeader(char delimiter, long firstLine) {
        for (char candidate : candidates) {
            List<Line> rows = preview.rows(candidate);
            if (!rows.isEmpty() && rows.get(0).lastFilled() > 0 && !Objects.equals(format.decimalMark(), candidate)) {
                return new Layout(candidate, firstLine, true);
            }
        }
        return new Layout(delimiter, firstLine, false);
    }

    /** Tells a title above a header from a header above a bad value, which must not pass for a header. */
    private static boolean isTitleAndName(Line above, Line below) {
        boolean isSetApart = below.number() > above.number() + 1;
        return (isSetApart || SENTENCE.matcher(above.first()).matches())
                && NAME.matcher(below.first()).matches();
    }

    /** In a single column a comma is part of a number, but in text it makes the row ragged. */
    private char singleColumnDelimiter() {
        if (isDelimiterGiven) {
            return candidates.get(0);
        }
        return preview.rows('\t').stream().anyMatch(line -> Numbers.looksNumeric(line.first())) ? '\t' : ',';
    }

    private static boolean isValue(List<Line> rows, int index) {
        String text = rows.get(index).first();
        if (Values.isTruthWord(text) && text.length() == 1) {
            // y, n and t also name columns, so one is a value only above its like.
            String next = index + 1 == rows.size() ? "" : rows.get(index + 1).first();
            return (text + next).matches("[yn]{2}|[YN]{2}|[tf]{2}|[TF]{2}");
        }
        if (Values.isTruthWord(text)) {
            // Above numbers, "yes" is the name of a column of counts.
            return index + 1 == rows.size()
                    || !Numbers.looksNumeric(rows.get(index + 1).first());
        }
        return rows.get(index).startsWithMissing()
                || Numbers.looksNumeric(text)
                || !LETTER.matcher(text).find();
    }

    private static boolean fitsNext(List<Line> rows, int index) {
        return index + 1 == rows.size()
                || rows.get(index + 1).width() == rows.get(index).width();
    }

    private static int commonest(List<Line> rows, ToIntFunction<Line> property) {
        Map<Integer, Integer> counts = new HashMap<>();
        int commonest = 0;
        int most = 0;
        for (Line line : rows) {
            int value = property.applyAsInt(line);
            int count = counts.merge(value, 1, Integer::sum);
            if (count >= most) {
                most = count;
                commonest = value;
            }
        }
        return commonest;
    }
}
