package dev.conjugate.cli.table;

import dev.conjugate.sampling.parallel.TaskFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** The threads that decode the next rows, while the caller uses the present ones. */
public final class Helpers implements AutoCloseable {

    /** The caller takes each row in turn, and cannot keep up with more than these. */
    private static final int MOST_THREADS = 6;

    private final ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads() - 1));
    private final Deque<FutureTask<?>> pending = new ArrayDeque<>();

    /** Counts the caller as one. */
    static int threads() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Starts the work. Asked for its result too early, the caller works too instead of waiting. */
    public <T> Supplier<T> start(Callable<T> work) {
        var task = new FutureTask<>(work);
        pending.removeIf(FutureTask::isDone);
        pending.add(task);
        if (threads() > 1) {
            pool.execute(task);
        }
        return () -> await(task);
    }

    @Override
    public void close() {
        pending.forEach(task -> task.cancel(false));
        pool.shutdown();
    }

    private <T> T await(FutureTask<T> task) {
        // Running a task that another thread has started does nothing.
        while (!task.isDone() && !pending.isEmpty()) {
            pending.remove().run();
        }
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw TaskFailure.unchecked(e);
        }
    }
}
