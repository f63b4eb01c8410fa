package dev.conjugate.cli.input;

import dev.conjugate.cli.input.OtherRows.Statistic;
import dev.conjugate.cli.input.RowRequest.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a table with rows that summarise or annotate the others. It keeps the first and the last rows, and the
 * sums of those between. {@link OtherRows} gives the odds that a suspect row is data.
 */
final class SummaryRows {
    static final String REMEDY = "; remove it, or give --keep-all-rows if it is data";

    private static final int FIRST_ROWS = 2000;

    /** The most summary rows at one end: as many as pandas' describe writes. */
    private static final int BLOCK = 8;

    /** A table is refused if the odds that the suspect rows are data are at most this. */
    private static final double REFUSED = 0.02;

    /** Raises the odds for a summary that is not last, and for a row among summaries that matches no statistic. */
    private static final double UNUSUAL = 5;

    private final RowCursor table;
    private final int[] positions;
    private final int[] labelColumns;
    private final double[] unkeptSums;
    private final List<KeptRow> rows = new ArrayList<>();
    private final int[] feedsOfPositions;
    private final boolean[] isReal;
    private int oldest;
    private long count;
    private long blankRows;

    /** A row's numbers and a few of its other cells. The last rows' objects are reused. */
    static final class KeptRow {
        final double[] values;
        final CharBuffer[] labels;
        long line;
        boolean isAfterGap;

        /** The block that holds the row, while its line and labels are yet to be read. */
        @Nullable
        PlainRows block;

        int placeInBlock;

        KeptRow(int numbers, int labels) {
            this.values = new double[numbers];
            this.labels = new CharBuffer[labels];
            for (int i = 0; i < labels; i++) {
                this.labels[i] = CharBuffer.allocate(80);
            }
        }

        String label(int i) {
            return i < labels.length ? labels[i].toString() : "";
        }

        double number(int i) {
            return label(i).matches("-?\\d+([.,]\\d+)?") ? Double.parseDouble(label(i).replace(',', '.')) : Double.NaN;
        }

        boolean saysTotal() {
            String total = "(?i)(.*\\W|sub)?total[es]?(\\W.*)?|sum(me|:)?|gesamt";
            return Arrays.stream(labels).anyMatch(label -> label.toString().matches(total));
        }
    }

    SummaryRows(RowCursor table, List<Feed> feeds) {
        this.table = table;
        feedsOfPositions = IntStream.range(0, feeds.size())
                .filter(i -> feeds.get(i).isNumber() && !feeds.get(i).field().isOptional())
                .limit(8)
                .toArray();
        positions = Arrays.stream(feedsOfPositions)
                .map(i -> feeds.get(i).position())
                .toArray();
        isReal = new boolean[positions.length];
        for (int i = 0; i < positions.length; i++) {
            isReal[i] = feeds.get(feedsOfPositions[i]).field().kind() == Kind.REAL;
        }
        IntStream others = IntStream.range(0, table.header().names().size())
                .filter(column -> feeds.stream().noneMatch(feed -> feed.isNumber() && feed.column() == column));
        IntStream categories = feeds.stream().filter(Feed::isCategory).mapToInt(Feed::column);
        labelColumns = IntStream.concat(categories, others).distinct().limit(4).toArray();
        unkeptSums = new double[positions.length];
    }

    /** Whether the first rows have all been seen, which must come one by one. */
    boolean takesRuns() {
        return count >= FIRST_ROWS + BLOCK;
    }

    void watch(Row row) {
        KeptRow kept = keep();
        for (int i = 0; i < positions.length; i++) {
            kept.values[i] = positions[i] == Feed.REPEAT ? (double) row.repeat() : row.number(positions[i]);
        }
        readLabels(table.cells(), kept);
    }

    /** Takes a run whose columns are those of the feeds. Its numbers are added in the same order as if they came one by one. */
    void watch(PlainRows run) {
        int firstKept = Math.max(run.from(), run.to() - BLOCK);
        if (firstKept > run.from()) {
            for (int i = 0; i < BLOCK; i++) {
                release(rows.get(FIRST_ROWS + (oldest + i) % BLOCK));
            }
            for (int i = 0; i < positions.length; i++) {
                unkeptSums[i] = sum(run, i, firstKept);
            }
            count += firstKept - run.from();
            blankRows = table.blankRows();
        }
        for (int row = firstKept; row < run.to(); row++) {
            KeptRow kept = keep();
            for (int i = 0; i < positions.length; i++) {
                kept.values[i] = number(run, i, row);
            }
            kept.block = run;
            kept.placeInBlock = row;
        }
    }

    private double sum(PlainRows run, int i, int end) {
        double sum = unkeptSums[i];
        for (int row = run.from(); row < end; row++) {
            sum += number(run, i, row);
        }
        return sum;
    }

    private double number(PlainRows run, int i, int row) {
        return isReal[i] ? run.real(feedsOfPositions[i], row) : (double) run.count(feedsOfPositions[i], row);
    }

    /** The place of one more row: a new one, or that of the oldest of the last rows. */
    private KeptRow keep() {
        KeptRow kept;
        if (takesRuns()) {
            kept = rows.get(FIRST_ROWS + oldest);
            oldest = (oldest + 1) % BLOCK;
            release(kept);
        } else {
            kept = new KeptRow(positions.length, labelColumns.length);
            rows.add(kept);
        }
        kept.isAfterGap = count++ > 0 && table.blankRows() > blankRows;
        blankRows = table.blankRows();
        return kept;
    }

    private void release(KeptRow kept) {
        for (int i = 0; i < positions.length; i++) {
            unkeptSums[i] += kept.values[i];
            kept.values[i] = 0;
        }
    }

    private void readLabels(RowCells cells, KeptRow kept) {
        for (int i = 0; i < labelColumns.length; i++) {
            cells.copyStart(labelColumns[i], kept.labels[i]);
        }
        kept.line = cells.line();
        kept.block = null;
    }

    void finish() {
        int n = rows.size();
        for (int i = 0; takesRuns() && i < BLOCK; i++) {
            KeptRow kept = rows.get(FIRST_ROWS + (oldest + i) % BLOCK);
            if (kept.block != null) {
                readLabels(kept.block.cells(kept.placeInBlock), kept);
            }
        }
        rows.subList(Math.min(n, FIRST_ROWS), n).sort(Comparator.comparingLong(row -> row.line));
        // A summary seldom comes first in a table that has no column to label it.
        double onTop = labelColumns.length == 0 ? 2 * UNUSUAL * UNUSUAL : UNUSUAL;
        OtherRows above = OtherRows.of(rows, count - n, unkeptSums);
        OtherRows below = above;
        for (int size = 1; size <= BLOCK && size + Math.min(size, 2) <= n; size++) {
            above = above.without(n - size);
            below = below.without(0);
            checkBlock(rows.subList(n - size, n), above, 1);
            checkBlock(rows.subList(0, size), below, onTop);
        }
        if (n < 2 || positions.length == 0) {
            return;
        }
        // The output of pandas' describe has no data left to check it against.
        if (n > 4 && rows.get(1).label(0).equals("mean") && rows.get(2).label(0).equals("std")) {
            throw refusal(rows.get(1), "a summary");
        }
        // A stated total need not add up, as when rows were filtered out, but it is then still the largest.
        KeptRow last = rows.get(n - 1);
        boolean isLargest = count > n || rows.stream().allMatch(row -> row.values[0] <= last.values[0]);
        if (isLargest && last.saysTotal() && !rows.get(0).saysTotal()) {
            throw refusal(last, "a total");
        }
        IntStream.range(0, count == n ? labelColumns.length : 0).forEach(this::checkMargin);
        for (Statistic statistic : List.of(Statistic.SUM, Statistic.MEAN)) {
            checkSubtotals(statistic, 0, false);
            checkSubtotals(statistic, 0, true);
            checkSubtotals(statistic, 1, true); // Below a grand total.
        }
    }

    /** The first and last rows that passed for data, though a summary or a footer could look the same. */
    List<String> doubts() {
        int n = rows.size();
        List<String> doubts = new ArrayList<>();
        for (int end : n < 3 || positions.length == 0 || n > OtherRows.FEW ? List.<Integer>of() : List.of(0, n - 1)) {
            KeptRow row = rows.get(end);
            OtherRows.of(rows)
                    .without(end)
                    .equalStatistic(row)
                    .filter(s -> row.label(0).isEmpty())
                    .ifPresent(s -> doubts.add(
                            table.place(row.line) + " is data, though it equals the " + s + " of the others"));
        }
        if (n > 2
                && positions.length == 0
                && OtherRows.of(rows.subList(0, n - 1)).isInCapitals(rows.get(n - 1))) {
            doubts.add(table.place(rows.get(n - 1).line) + " is data, though it could be a footer");
        }
        return doubts;
    }

    /** Rows at one end, each another statistic of the rest; or in a table without numbers, each a note. */
    private void checkBlock(List<KeptRow> block, OtherRows others, double priorOdds) {
        boolean mayBeNotes = positions.length == 0 && others.rows().size() >= 2 * block.size() - 2;
        for (KeptRow row : block) {
            if (mayBeNotes
                    && block.stream().allMatch(this::isUnique)
                    && (others.isNote(row)
                            || row.saysTotal()
                            || (row.line == rows.get(rows.size() - 1).line && others.isEndMark(row)))) {
                throw refusal(row, "a title or footnote");
            }
        }
        Set<Statistic> seen = new LinkedHashSet<>();
        double odds = priorOdds * block.size() * block.size();
        for (KeptRow row : block) {
            var each = Stream.of(Statistic.values()).map(s -> Map.entry(s, others.odds(row, s)));
            var best = each.min(Map.Entry.comparingByValue()).orElseThrow();
            odds *= best.getValue() < UNUSUAL && seen.add(best.getKey()) ? best.getValue() : UNUSUAL;
            if (seen.isEmpty()) {
                return;
            }
        }
        if (odds <= REFUSED) {

            throw refusal(block.get(0), "a summary, the " + seen.iterator().next() + " of the others");
        }
    }

    private boolean isUnique(KeptRow row) {
        return rows.stream().noneMatch(other -> other.line != row.line && other.labels[0].equals(row.labels[0]));
    }

    /** The rows of one label, wherever they stand, that add up to those of all other labels. */
    private void checkMargin(int label) {
        Map<String, KeptRow> sums = new LinkedHashMap<>();
        for (KeptRow row : rows) {
            KeptRow sum = sums.computeIfAbsent(row.label(label), name -> new KeptRow(positions.length, 1));
            sum.labels[0] = row.labels[label];
            sum.line = row.line;
            Arrays.setAll(sum.values, c -> sum.values[c] + row.values[c]);
        }
        List<KeptRow> others = new ArrayList<>(sums.values());
        KeptRow largest = Collections.max(others, Comparator.comparingDouble(sum -> Math.abs(sum.values[0])));
        others.remove(largest);
        if (others.size() > 1 && OtherRows.of(others).odds(largest, Statistic.SUM) * UNUSUAL * UNUSUAL <= REFUSED) {
            throw refusal(largest, "a summary, the sum of the others");
        }
    }

    /** Runs of rows, one after another from the top, each with its own sum or mean above or below it. */
    private void checkSubtotals(Statistic statistic, int from, boolean isAbove) {
        List<KeptRow> found = new ArrayList<>();
        double odds = UNUSUAL;
        int start = from;
        double sum = 0;
        // Each failed try costs a pass over the run, and a true subtotal is among the first few that match.
        for (int end = from, tries = 0; end < rows.size() && tries < BLOCK; end++) {
            sum += rows.get(end).values[0];
            KeptRow row = rows.get(isAbove ? start : end);
            int parts = end - start;
            double rest = (sum - row.values[0]) / (statistic == Statistic.SUM ? 1 : parts);
            if (parts > 0 && OtherRows.matches(row.values[0], rest, statistic == Statistic.SUM ? parts : 1)) {
                OtherRows run = OtherRows.of(isAbove ? rows.subList(start + 1, end + 1) : rows.subList(start, end));
                double link = run.odds(row, statistic);
                tries++;
                if (link <= 1 / UNUSUAL) {
                    odds *= run.repeats(row) ? 1 : link;
                    found.add(row);
                    start = end + 1;
                    sum = 0;
                    tries = 0;
                }
            }
        }
        // A few runs match by chance in many tables, so runs that stop short of the end need far stronger odds.
        if (found.size() > 1 && odds <= (start >= count - 1 ? REFUSED : 1e-7)) {
            throw refusal(found.get(0), "a subtotal, a summary of the rows next to it");
        }
    }

    private InputException refusal(KeptRow row, String what) {
        String name = row.label(0).isEmpty() ? "" : Wording.quote(row.label(0)) + " ";
        return table.error(row.line, Header.ABSENT, "the row " + name + "looks like " + what + REMEDY);
    }
}
