package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers the chains of a table's rows, in order of first appearance. */
final class RowChains {
    /** How pandas writes an index of chain and draw. */
    private static final Pattern CHAIN_AND_DRAW =
            Pattern.compile("\\((?:np\\.int\\d+\\()?(\\d{1,9})\\)?, (?:np\\.int\\d+\\()?\\d+\\)?\\)");

    private final Table table;
    private final int firstChain;
    private final List<Integer> columns;
    private final List<Labels> labels;
    private final boolean hasIndex;
    private final int[] key;
    private final int[] lastKey;
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private int last = -1;

    /** @param firstChain how many chains the files before this one have */
    RowChains(Table table, DrawColumns naming, boolean byChain, int firstChain) {
        this.table = table;
        this.firstChain = firstChain;
        // tidybayes fills the chain column with NA if the draws are in no chain.
        columns = byChain
                ? naming.chainColumns(table.header()).stream()
                        .filter(column -> !table.startsWithMissing(column))
                        .toList()
                : List.of();
        labels = columns.stream()
                .map(column -> new Labels("chains", DrawFile.MAX_CHAINS))
                .toList();
        hasIndex = byChain
                && columns.isEmpty()
                && table.firstCells(0).stream().limit(1).anyMatch(CHAIN_AND_DRAW.asMatchPredicate());
        key = new int[1 + (hasIndex ? 1 : columns.size())];
        lastKey = key.clone();
    }

    /** The table's rows, with these columns and those that tell the chain. */
    DrawRows rows(List<Integer> numberColumns, List<Integer> labelColumns) {
        var rows = new DrawRows(
                table,
                numberColumns,
                Stream.concat(columns.stream(), labelColumns.stream()).toList());
        if (hasIndex) {
            rows.takeSingly();
        }
        return rows;
    }

    /** Whether the rows say to which chain they belong. */
    boolean areLabelled() {
        return key.length > 1;
    }

    /**
     * The current row's chain, from 0.
     *
     * @param part which of several joined files the row is from
     */
    int current(DrawRows row, int part) {
        key[0] = part;
        for (int i = 0; i < columns.size(); i++) {
            key[i + 1] = label(row, i);
        }
        if (hasIndex) {
            Matcher index = CHAIN_AND_DRAW.matcher(table.cells().text(0));
            if (!index.matches()) {
                throw table.error(0, Wording.quote(table.cells().text(0)) + " is not a pair of chain and draw");
            }
            key[1] = Integer.parseInt(index.group(1));
        }
        if (last < 0 || !Arrays.equals(key, lastKey)) {
            System.arraycopy(key, 0, lastKey, 0, key.length);
            last = numbers.computeIfAbsent(Arrays.stream(key).boxed().toList(), unseen -> add(row));
        }
        return last;
    }

    private int label(DrawRows row, int i) {
        String text = row.label("the chain", columns.get(i));
        try {
            return labels.get(i).index(text);
        } catch (InputException e) {
            throw row.error(columns.get(i), String.valueOf(e.getMessage()));
        }
    }

    private int add(DrawRows row) {
        if (firstChain + names.size() >= DrawFile.MAX_CHAINS) {
            throw row.error(ABSENT, "there are more than the limit of " + DrawFile.MAX_CHAINS + " chains");
        }
        List<String> words = new ArrayList<>();
        if (key[0] > 0 || !areLabelled()) {
            words.add(String.valueOf(key[0] + 1));
        }
        for (int i = 1; i < key.length; i++) {
            words.add(
                    hasIndex ? String.valueOf(key[i]) : labels.get(i - 1).all().get(key[i]));
        }
        names.add(String.join("/", words));
        return names.size() - 1;
    }

    List<ChainOrigin> origins(Path file) {
        return ChainOrigin.in(file, areLabelled() || names.size() > 1 ? names : List.of());
    }
}
