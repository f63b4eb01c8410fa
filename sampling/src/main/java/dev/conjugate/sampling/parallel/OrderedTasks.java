package dev.conjugate.sampling.parallel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * Runs numbered tasks on several threads, and hands their results to the calling thread in order. Unlike an ordered
 * parallel stream it holds only a few finished results at a time, so memory stays constant.
 */
public final class OrderedTasks {
    private static final long PENDING_PER_THREAD = 4;

    private OrderedTasks() {}

    /**
     * Runs tasks 0 to {@code tasks - 1}. If some fail, throws what the one with the lowest number threw.
     *
     * @param threads the calling thread counts as one
     * @param workers makes, once per thread, the function that performs a task
     * @throws CancellationException if the calling thread is interrupted
     */
    public static <R> void run(long tasks, int threads, Supplier<LongFunction<R>> workers, Consumer<R> consumer) {
        ThreadLocal<LongFunction<R>> worker = ThreadLocal.withInitial(workers);
        ExecutorService helpers = Executors.newFixedThreadPool(Math.max(1, threads - 1));
        Deque<FutureTask<R>> pending = new ArrayDeque<>();
        try {
            try {
                for (long done = 0; done < tasks; done++) {
                    while (pending.size() < Math.min(tasks - done, mostPending(threads))) {
                        long index = done + pending.size();
                        pending.add(new FutureTask<>(() -> worker.get().apply(index)));
                        if (threads > 1 && index > 0) {
                            helpers.execute(pending.getLast());
                        }
                    }
                    consumer.accept(takeFirst(pending));
                }
            } finally {
                // No task may still be running when a caller that catches a failure starts again.
                worker.remove();
                pending.forEach(task -> task.cancel(false));
                helpers.shutdown();
                helpers.awaitTermination(pending.isEmpty() ? 0 : Long.MAX_VALUE, TimeUnit.DAYS);
            }
        } catch (InterruptedException | ExecutionException e) {
            throw TaskFailure.unchecked(e);
        }
    }

    /** The results that may be held at one time. */
    public static long mostPending(int threads) {
        return PENDING_PER_THREAD * threads;
    }

    /** Works on pending tasks until the first is done. Running a task that another thread has started does nothing. */
    private static <R> R takeFirst(Deque<FutureTask<R>> pending) throws InterruptedException, ExecutionException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        pending.stream().takeWhile(unused -> !pending.getFirst().isDone()).forEach(FutureTask::run);
        return pending.remove().get();
    }
}
