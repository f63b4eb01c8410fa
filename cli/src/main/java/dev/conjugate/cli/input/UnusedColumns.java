package dev.conjugate.cli.input;

import dev.conjugate.cli.input.Binding.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Values;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps a field's default from quietly standing in for a column that holds the real values. */
record UnusedColumns(Table table, Binding binding) {

    void check(Field field) {
        List<String> names = table.header().names();
        for (int column = 0; column < names.size(); column++) {
            String header = names.get(column);
            if (binding.uses(column) || header.isEmpty()) {
                continue;
            }
            String name = field.name();
            boolean opposes = field.opposite().stream().anyMatch(Header.fold(header)::contains);
            if (opposes || holds(field, Header.fold(header), column)) {
                String advice = opposes
                        ? "the opposite of " + name + "; add a column " + name + " that is 0 where it is 1"
                        : name + "; give --column " + Names.quote(name + "=" + header) + " to use it";
                String value =
                        String.valueOf(field.defaultValue().orElseThrow()).replaceFirst("\\.0$", "");
                throw table.header()
                        .error("column " + Names.quote(header) + " looks like " + advice + ", or --set " + name + "="
                                + value + " to leave it out");
            }
        }
    }

    /** The cells must suit the field, and either the header or the table's form must point to it. */
    private boolean holds(Field field, String header, int column) {
        List<String> cells = table.firstCells(column);
        boolean suits = field.kind() == Kind.FLAG
                ? Set.copyOf(cells).size() <= 2
                        || cells.stream().allMatch(cell -> cell.matches("(?i).?(\\.0)?|NA|yes|no|true|false"))
                : cells.stream().anyMatch(cell -> Numbers.looksNumeric(cell) || Values.isTruthWord(cell));
        List<String> words = List.of(header.split("\\P{L}+"));
        if (!suits || words.contains("id")) {
            return false;
        }
        if (field.aliases().contains(header) || words.contains(field.name())) {
            return true;
        }
        List<Integer> labels =
                binding.feeds().stream().filter(Feed::isLabel).map(Feed::column).toList();
        boolean isSlip = words.stream().anyMatch(word -> isSlip(field.name(), word, labels.isEmpty()));
        // Row numbers stand left of a category, and its count to the right.
        boolean numbersRows = cells.size() > 1
                && Numbers.countUp(cells)
                && !header.endsWith("s")
                && (labels.isEmpty() || column < labels.get(0));
        return !numbersRows && (isSlip || (!labels.isEmpty() && isFrequencyTable(labels.get(0), cells)));
    }

    /** Raw observations repeat their categories; a table of counts lists each once in a group. */
    private boolean isFrequencyTable(int categoryColumn, List<String> cells) {
        List<String> categories = table.firstCells(categoryColumn);
        List<String> groups =
                binding.groupColumn() == Header.ABSENT ? categories : table.firstCells(binding.groupColumn());
        int rows = Math.min(categories.size(), groups.size());
        return rows > 1
                && cells.stream().allMatch(cell -> cell.matches("[\\d\\h,.]*") && !cell.matches(".*[.,]\\d?[1-9]"))
                && IntStream.range(0, rows)
                                .mapToObj(i -> List.of(categories.get(i), groups.get(i)))
                                .distinct()
                                .count()
                        == rows;
    }

    /** Whether the word has the name's letters, give or take one. Without {@code mayGrow}, only an s may be added. */
    private static boolean isSlip(String name, String word, boolean mayGrow) {
        String extra = word;
        for (int i = 0; i < name.length(); i++) {
            extra = extra.replaceFirst(name.substring(i, i + 1), "");
        }
        int missing = name.length() - (word.length() - extra.length());
        return name.length() > 3
                && (word.indexOf(name.charAt(0)) == 0 || word.endsWith(name.substring(1)))
                && missing <= 1
                && extra.matches(mayGrow || missing == 1 ? ".?" : "s?");
    }
}
