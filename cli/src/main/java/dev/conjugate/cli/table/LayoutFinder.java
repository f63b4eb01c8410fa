package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Values;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the delimiter and the header: by the names the reader expects, or failing that by the table's shape. */
final class LayoutFinder {
    /** Where a table starts and how it is split. Only a single column of values may have no header. */
    record Layout(char delimiter, long firstLine, boolean hasHeader) {}

    /** The comma comes last because numbers and text often hold one. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', '|', '\u2502', ',');

    private final Preview preview;
    private final @Nullable Character decimalMark;
    private final Set<String> expected;
    private final List<Character> candidates;

    private LayoutFinder(Preview preview, TableFormat format, Collection<String> names, List<Character> candidates) {
        this.preview = preview;
        this.decimalMark = format.decimalMark();
        this.expected = names.stream().map(Header::fold).collect(Collectors.toSet());
        this.candidates = candidates;
    }

    static Layout find(Preview preview, TableFormat format, Collection<String> names) {
        Character given = format.delimiter() != null ? format.delimiter() : preview.excelHint();
        var finder = new LayoutFinder(preview, format, names, given != null ? List.of(given) : DELIMITERS);
        Layout layout = finder.bestHeader();
        boolean isSpaced = given == null && preview.contains(' ') && finder.isSpaced(layout);
        return isSpaced ? new LayoutFinder(preview, format, names, List.of(' ')).bestHeader() : layout;
    }

    /** Whether the rows start with a name that the header has no cell for, as R's write.table and pandas print them. */
    static boolean hasRowNames(List<Line> rows, int columns, char delimiter) {
        if (rows.isEmpty() || !rows.stream().allMatch(row -> row.width() == columns + 1)) {
            return false;
        }
        List<String> names = rows.stream().map(Line::first).toList();
        // Without quotes, 1,5 and 1 234 may each be one number.
        boolean areNames = switch (delimiter) {
            case ',' -> false;
            case ' ' -> names.stream().allMatch(name -> name.matches("\\d+"));
            default -> Numbers.countUp(names) || names.stream().noneMatch(Numbers::looksNumeric);
        };
        return rows.stream().anyMatch(row -> row.lastFilled() == columns)
                && Set.copyOf(names).size() == names.size()
                && (areNames || rows.stream().allMatch(Line::startsWithQuote));
    }

    /** Whether what seems to be one column is several with spaces between them. Labels and numbers hold spaces too. */
    private boolean isSpaced(Layout layout) {
        List<Line> whole = preview.rowsFrom(layout.firstLine(), layout.delimiter());
        boolean isSplit = !whole.isEmpty() && whole.get(0).width() > 1;
        List<Line> split = isSplit ? List.of() : preview.rowsFrom(layout.firstLine(), ' ');
        if (split.size() < 2) {
            return false;
        }
        Line header = split.get(0);
        List<Line> rows = split.subList(1, split.size());
        int width = commonest(rows, Line::width);
        // Values do not hold runs of spaces, row numbers or quoted words, even under the expected name.
        if (2 * whole.stream().filter(line -> line.first().contains("  ")).count() >= split.size()
                || (rows.size() > 2
                        && Numbers.countUp(rows.stream().map(Line::first).toList()))
                || rows.stream().anyMatch(row -> row.width() > 1 && row.startsWithQuote())) {
            return width > 1;
        }
        // Phrases such as "eye colour" and "dark brown" may show one of these signs, but seldom two.
        int signs = (rows.stream().allMatch(row -> row.width() == header.width()) ? 1 : 0)
                + (rows.stream().map(Line::cells).distinct().count() == rows.size() ? 1 : 0)
                + countExpected(header);
        boolean hasNumbers = rows.stream().allMatch(row -> row.width() == width || row.numbers() == 0)
                && rows.stream().anyMatch(row -> row.numbers() == row.width());
        boolean hasHeaderBelow = rows.stream().anyMatch(row -> row.width() == width && countExpected(row) > 0);
        boolean isNamed = !whole.isEmpty() && countExpected(whole.get(0)) > 0;
        return width > 1 && !isNamed && (hasHeaderBelow || (header.width() > 1 && (hasNumbers || signs > 1)));
    }

    /** The header is the line with the most expected names, or else the first line of text as wide as most lines. */
    private Layout bestHeader() {
        Layout best = null;
        int bestScore = 0;
        for (char delimiter : candidates) {
            List<Line> rows = delimiter == ',' || preview.contains(delimiter) ? preview.rows(delimiter) : List.of();
            int width = commonest(rows, Line::width);
            int lastFilled = commonest(rows, Line::lastFilled);
            for (int i = 0; i < rows.size(); i++) {
                Line line = rows.get(i);
                int names = countExpected(line);
                if (names == 0 && (bestScore > 0 || width < 2 || line.numbers() > 0)) {
                    continue;
                }
                boolean rowNames = hasRowNames(rows.subList(i + 1, rows.size()), line.width(), delimiter);
                boolean fits =
                        rowNames || i + 1 == rows.size() || rows.get(i + 1).width() == line.width();
                boolean isWide = rowNames || line.width() > 1;
                boolean isTypical = rowNames || (fits && line.width() == width && line.lastFilled() >= lastFilled);
                int tieBreak = (fits ? 4 : 0) + (isWide ? 2 : 0) + (line.lastFilled() > 0 ? 1 : 0);
                int score = names > 0 ? 8 * names + tieBreak : isTypical ? 1 : 0;
                if (score > bestScore) {
                    bestScore = score;
                    best = new Layout(isWide ? delimiter : singleColumnDelimiter(), line.number(), true);
                }
            }
        }
        return best != null ? best : singleColumn();
    }

    private int countExpected(Line line) {
        Set<String> found = new HashSet<>();
        for (String cell : line.cells()) {
            String name = Header.fold(cell);
            if (expected.contains(name)) {
                found.add(name);
            }
        }
        return found.size();
    }

    private Layout singleColumn() {
        char delimiter = singleColumnDelimiter();
        List<Line> rows = preview.rows(delimiter);
        int value = 0;
        while (value < rows.size() && !isValue(rows, value)) {
            value++;
        }
        boolean hasTitle = value > 1
                && value < rows.size()
                && Numbers.looksNumeric(rows.get(value).first())
                && isTitleAndName(rows.get(value - 2), rows.get(value - 1));
        long start = rows.isEmpty() ? 1 : rows.get(hasTitle ? value - 1 : 0).number();
        // With no header, 1,5 may be two columns; read so, it fails for want of the columns' names.
        for (char candidate : value == 0 ? candidates : List.<Character>of()) {
            List<Line> split = preview.rows(candidate);
            if (!split.isEmpty() && split.get(0).lastFilled() > 0 && !Objects.equals(decimalMark, candidate)) {
                return new Layout(candidate, start, true);
            }
        }
        return new Layout(delimiter, start, value > 0 || rows.isEmpty());
    }

    /** Tells a title above a header from a header above a bad value, which must not pass for a header. */
    private static boolean isTitleAndName(Line above, Line below) {
        boolean isTitle = below.number() > above.number() + 1 || above.first().matches("(?s)#.*|\\S+\\s+\\S+\\s+\\S.*");
        return isTitle && below.first().matches("(?s)(?!.*\\s[-+]?\\d)\\p{L}.*");
    }

    /** In a single column a comma is part of a number, but in text it makes the row ragged. */
    private char singleColumnDelimiter() {
        boolean hasNumbers = preview.rows('\t').stream().anyMatch(line -> Numbers.looksNumeric(line.first()));
        return candidates.size() == 1 ? candidates.get(0) : hasNumbers ? '\t' : ',';
    }

    private static boolean isValue(List<Line> rows, int index) {
        String text = rows.get(index).first();
        String next = index + 1 == rows.size() ? "" : rows.get(index + 1).first();
        if (Values.isTruthWord(text)) {
            // y, n and t also name columns, unless a letter of the same pair follows. So does yes above numbers.
            return text.length() == 1
                    ? (text + next).matches("[yn]{2}|[YN]{2}|[tf]{2}|[TF]{2}")
                    : !Numbers.looksNumeric(next);
        }
        return rows.get(index).startsWithMissing() || Numbers.looksNumeric(text) || text.matches("\\P{L}*");
    }

    /** The value of the property that most lines have; among equals, the largest. */
    private static int commonest(List<Line> rows, Function<Line, Integer> property) {
        Map<Integer, Long> counts = rows.stream().collect(Collectors.groupingBy(property, Collectors.counting()));
        var byCount = Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey);
        return counts.entrySet().stream().max(byCount).map(Map.Entry::getKey).orElse(0);
    }
}
