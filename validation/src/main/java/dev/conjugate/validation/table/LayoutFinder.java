package dev.conjugate.validation.table;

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
    /** The comma comes last because numbers and text often hold one. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',');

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
                int score = 8 * names
                        + (fitsNext(rows, i) ? 4 : 0)
                        + (line.width() > 1 ? 2 : 0)
                        + (line.lastFilled() > 0 ? 1 : 0);
                if (names > 0 && score > bestScore) {
                    bestScore = score;
                    best = new Layout(line.width() > 1 ? delimiter : singleColumnDelimiter(), line.number(), true);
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
                if (line.width() == width
                        && line.lastFilled() >= lastFilled
                        && fitsNext(rows, i)
                        && line.cells().stream().noneMatch(Numbers::looksNumeric)) {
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
