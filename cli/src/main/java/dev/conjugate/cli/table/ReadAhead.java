package dev.conjugate.cli.table;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Splits the lines of a long stream on a thread of its own, while the caller reads their cells. Lines and failures
 * arrive in the order of the stream.
 */
final class ReadAhead implements BooleanSupplier, AutoCloseable {
    /** A shorter table is read before a second thread would pay. */
    private static final int LINES_ALONE = 20_000;

    private static final int BATCHES = 4;
    private static final int BATCH_LINES = 8192;
    private static final int BATCH_SIZE = 1 << 17;

    /** Lines end to end. The last batch is followed by the end of the stream, or by a failure. */
    private static final class Batch {
        final LineCells cells = new LineCells();
        final int[] ends = new int[BATCH_LINES];
        final long[] numbers = new long[BATCH_LINES];
        int lines;
        boolean isLast;

        @Nullable
        Throwable failure;
    }

    private final BooleanSupplier splitter;
    private final CsvLine handler;
    private final LineCells cells;
    private final BlockingQueue<Batch> empty = new ArrayBlockingQueue<>(BATCHES);
    private final BlockingQueue<Batch> full = new ArrayBlockingQueue<>(BATCHES);
    private @Nullable Thread thread;
    private @Nullable Batch current;
    private int position;

    /** @param splitter gives the handler one more line, which is never a comment, or returns false at the end */
    ReadAhead(BooleanSupplier splitter, CsvLine handler, LineCells cells) {
        this.splitter = splitter;
        this.handler = handler;
        this.cells = cells;
    }

    @Override
    public boolean getAsBoolean() {
        Batch batch = current;
        if (batch == null) {
            if (position++ < LINES_ALONE) {
                return splitter.getAsBoolean();
            }
            start();
            batch = take();
        }
        while (position == batch.lines) {
            if (batch.isLast) {
                return end(batch);
            }
            empty.add(batch);
            batch = take();
        }
        int from = position == 0 ? 0 : batch.ends[position - 1];
        cells.show(batch.cells, from, batch.ends[position], batch.numbers[position]);
        position++;
        return true;
    }

    @Override
    public void close() {
        if (thread != null) {
            thread.interrupt();
        }
    }

    private void start() {
        for (int i = 0; i < BATCHES; i++) {
            empty.add(new Batch());
        }
        thread = new Thread(this::splitAll, "read-ahead");
        // It may be waiting on a pipe when the caller meets an error.
        thread.setDaemon(true);
        thread.start();
    }

    private Batch take() {
        try {
            position = 0;
            current = full.take();
            return current;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private boolean end(Batch last) {
        cells.show(last.cells, 0, 0, last.cells.line());
        if (last.failure instanceof RuntimeException failure) {
            throw failure;
        }
        if (last.failure instanceof Error failure) {
            throw failure;
        }
        return false;
    }

    private void splitAll() {
        try {
            for (boolean isLast = false; !isLast; ) {
                Batch batch = empty.take();
                fill(batch);
                isLast = batch.isLast;
                full.add(batch);
            }
        } catch (InterruptedException e) {
            // The caller wants no more lines.
        }
    }

    private void fill(Batch batch) {
        LineCells gathered = batch.cells;
        handler.gatherIn(gathered);
        int lines = 0;
        try {
            while (lines < BATCH_LINES && gathered.gatheredSize() < BATCH_SIZE) {
                if (!splitter.getAsBoolean()) {
                    batch.isLast = true;
                    break;
                }
                batch.ends[lines] = gathered.gatheredCells();
                batch.numbers[lines++] = gathered.line();
            }
        } catch (RuntimeException | Error e) {
            batch.failure = e;
            batch.isLast = true;
        }
        batch.lines = lines;
    }
}
