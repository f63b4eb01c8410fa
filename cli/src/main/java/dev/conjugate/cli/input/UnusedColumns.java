package dev.conjugate.cli.input;

import dev.conjugate.cli.input.RowRequest.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps a field's default from quietly standing in for a column that holds the real values. */
record UnusedColumns(RowCursor table, List<Feed> feeds) {

    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern ZERO_OR_ONE = Pattern.compile("(?i)[01](\\.0)?|[tfyn]|true|false|yes|no");

    void check(Field field, int column) {
        String header = table.header().names().get(column);
        String name = field.name();
        boolean opposes = field.opposite().stream().anyMatch(Header.fold(header)::contains);
        if (field.defaultValue().isPresent() && (opposes || mayHold(field, header, column))) {
            String use = field.kind() == Kind.FLAG ? " if 1 in it means " + name : " to use it";
            String advice = opposes
                    ? "the opposite of " + name + "; add a column " + name + " that is 0 where it is 1"
                    : name + "; give --column " + Wording.quote(name + "=" + header) + use;
            String value = String.valueOf(field.defaultValue().getAsDouble()).replaceFirst("\\.0$", "");
            String remedy = advice + ", or --set " + name + "=" + value + " to leave it out";
            throw table.header().error("column " + Wording.quote(header) + " looks like " + remedy);
        }
    }

    /** Cells alone give away a flag or a table of counts. Trials look like ages, so there the header must tell. */
    private boolean mayHold(Field field, String header, int column) {
        List<String> cells = table.firstCells(column);
        List<String> words = WORD_BREAK.splitAsStream(header).map(Header::fold).toList();
        if (words.contains("id")) {
            return false;
        }
        boolean isNamed = field.aliases().contains(Header.fold(header)) || words.contains(field.name());
        boolean isMisspelt = words.stream().anyMatch(word -> isMisspelt(word, field.name()));
        if (field.kind() == Kind.FLAG) {
            Set<String> codes =
                    cells.stream().filter(cell -> !cell.matches("|NA")).collect(Collectors.toSet());
            boolean isFlag = !codes.isEmpty() && codes.stream().allMatch(ZERO_OR_ONE.asMatchPredicate());
            boolean isCoded = codes.size() <= 2 || codes.stream().allMatch(code -> code.matches(".(\\.0)?"));
            boolean saysOpposite = codes.stream()
                    .map(Header::fold)
                    .anyMatch(code -> field.opposite().stream().anyMatch(code::contains));
            return isFlag || saysOpposite || (isCoded && (isNamed || isMisspelt));
        }
        // Row numbers stand left of a category, and its count to the right.
        boolean isLeft = feeds.stream().noneMatch(feed -> feed.isCategory() && feed.column() < column);
        boolean numbersRows = isLeft && cells.size() > 1 && Numbers.countUp(cells) && !header.matches("(?i).*s");
        return cells.stream().anyMatch(cell -> Numbers.looksNumeric(cell) || Values.isTruthWord(cell))
                && (isNamed || (!numbersRows && (isMisspelt || isTableOfCounts(cells))));
    }

    /** Raw observations repeat their categories; a table of counts lists each once in a group, beside whole numbers. */
    private boolean isTableOfCounts(List<String> cells) {
        var labels = feeds.stream()
                .filter(feed -> !feed.isNumber())
                .map(feed -> table.firstCells(feed.column()))
                .toList();
        IntFunction<List<String>> key =
                row -> labels.stream().map(label -> label.get(row)).toList();
        return feeds.stream().anyMatch(Feed::isCategory)
                && cells.size() > 1
                && cells.stream().allMatch(cell -> cell.matches("[\\d\\h,.]*") && !cell.matches(".*[.,]\\d?[1-9]"))
                && IntStream.range(0, cells.size()).mapToObj(key).distinct().count() == cells.size();
    }

    /** Whether the word has the name's letters, with at most one left out, changed or doubled, or an n or s added. */
    private static boolean isMisspelt(String word, String name) {
        String extra = word;
        for (int i = 0; i < name.length(); i++) {
            extra = extra.replaceFirst(name.substring(i, i + 1), "");
        }
        int missing = name.length() - (word.length() - extra.length());
        boolean isClose = missing == 0 ? extra.matches("[n" + name + "s]?") : missing == 1 && extra.length() <= 1;
        return isClose && name.length() > 3 && (word.indexOf(name.charAt(0)) == 0 || word.endsWith(name.substring(1)));
    }
}
