package dev.conjugate.spark;

import dev.conjugate.validation.catalogue.Data;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * As many accumulators as fit the processor's cache, and the rows that wait for them. Among many groups, a row that went
 * straight to its accumulator would fetch it from memory; here one fetch serves many rows. Each group takes its rows in
 * the order they came. Public only for Spark's generated code.
 */
public final class SlotPage {
    static final int SIZE = 1024;

    /** The rows that may wait for each group of the page, which bounds their memory. */
    private static final int ROWS_PER_GROUP = 16;

    private static final int FEWEST_ROWS = 128;

    private final ModelName model;
    private final RowFeed feed;
    /** Each is made when rows are first added to it, so that of a small group lives only briefly. */
    private final @Nullable Data[] accumulators = new Data[SIZE];

    private int groups;
    private short[] destinations = new short[0];
    private long[] cells = new long[0];
    private int waitingRows;
    private int waitingCells;

    SlotPage(ModelName model, RowFeed feed) {
        this.model = model;
        this.feed = feed;
    }

    void addGroup() {
        groups++;
    }

    /** Begins a row of a group. Its cells follow, through {@link #put}. */
    void startRow(int group) {
        if (waitingRows == destinations.length) {
            makeRoom();
        }
        destinations[waitingRows++] = (short) group;
    }

    /** Takes the row's next cell, as {@link RowFeed} made it. */
    public void put(long cell) {
        cells[waitingCells++] = cell;
    }

    /** A group's accumulator, with all its rows so far in it. */
    Data summarised(int group) {
        addWaitingRows();
        return Objects.requireNonNull(accumulators[group]);
    }

    void free(int group) {
        accumulators[group] = null;
    }

    private void makeRoom() {
        int rows = Math.max(FEWEST_ROWS, 2 * waitingRows);
        if (rows <= Math.max(FEWEST_ROWS, ROWS_PER_GROUP * groups)) {
            destinations = Arrays.copyOf(destinations, rows);
            cells = Arrays.copyOf(cells, rows * feed.width());
        } else {
            addWaitingRows();
        }
    }

    private void addWaitingRows() {
        for (int i = 0; i < waitingRows; i++) {
            accumulator(destinations[i]).add(feed.row(cells, i));
        }
        waitingRows = 0;
        waitingCells = 0;
    }

    private Data accumulator(int group) {
        Data data = accumulators[group];
        if (data == null) {
            data = model.newData();
            accumulators[group] = data;
        }
        return data;
    }
}
