package dev.conjugate.cli.render;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** A percentage that rewrites itself on a terminal. It stays hidden during the first second. Thread-safe. */
public final class ProgressLine implements AutoCloseable {
    private static final long DELAY = TimeUnit.SECONDS.toNanos(1);
    private static final int WIDTH = 30;

    private final PrintWriter terminal;
    private final String task;
    private final double total;
    private final LongSupplier clock;
    private final long start;
    private final AtomicLong done = new AtomicLong();
    private volatile int shownPercent = -1;

    /** @param clock in nanoseconds */
    public ProgressLine(PrintWriter terminal, String task, double total, LongSupplier clock) {
        this.terminal = terminal;
        this.task = task;
        this.total = total;
        this.clock = clock;
        start = clock.getAsLong();
    }

    public void advance(int steps) {
        // A sampler that starts again makes more draws than were asked for.
        int percent = (int) Math.min(99, 100 * (double) done.addAndGet(steps) / total);
        if (percent > shownPercent && clock.getAsLong() - start > DELAY) {
            show(percent);
        }
    }

    private synchronized void show(int percent) {
        shownPercent = percent;
        int filled = percent * WIDTH / 100;
        terminal.print("\r" + task + " " + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + percent + "%");
        terminal.flush();
    }

    @Override
    public void close() {
        if (shownPercent >= 0) {
            terminal.print("\r" + " ".repeat(task.length() + WIDTH + 5) + "\r");
            terminal.flush();
        }
    }
}
