package dev.conjugate.sampling.parallel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on several threads, the caller's among them, and hands on their results in order. Unlike an ordered
 * parallel stream it holds only a few finished results at a time, so memory stays constant.
 */
public final class OrderedTasks<R> {
    private static final int LEAD_PER_THREAD = 4;

    private final long tasks;
    private final int lead;
    private final Consumer<R> consumer;
    private final Map<Long, Supplier<R>> finished = new HashMap<>();
    private long started;
    private long consumed;
    private @Nullable Throwable failure;

    private OrderedTasks(long tasks, int threads, Consumer<R> consumer) {
        this.tasks = tasks;
        this.lead = LEAD_PER_THREAD * threads;
        this.consumer = consumer;
    }

    /**
     * Runs tasks 0 to {@code tasks - 1}. If some fail, throws what the first of them threw.
     *
     * @param workers makes, once per thread, the function that performs a task
     * @throws CancellationException if the calling thread is interrupted
     */
    public static <R> void run(long tasks, int threads, Supplier<LongFunction<R>> workers, Consumer<R> consumer) {
        var run = new OrderedTasks<>(tasks, threads, consumer);
        List<Thread> helpers = new ArrayList<>();
        for (int t = 1; t < Math.min(threads, tasks); t++) {
            var helper = new Thread(() -> run.work(workers), "conjugate-" + t);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        run.work(workers);
        run.finish(helpers);
    }

    private void work(Supplier<LongFunction<R>> workers) {
        try {
            LongFunction<R> worker = workers.get();
            for (long task = claim(); task >= 0; task = claim()) {
                deliver(task, attempt(worker, task));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            fail(new CancellationException("interrupted"));
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    // A task's exception waits for its turn like a result, so that timing does not choose among several.
    private Supplier<R> attempt(LongFunction<R> worker, long task) {
        try {
            R result = worker.apply(task);
            return () -> result;
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        }
    }

    private synchronized long claim() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        while (failure == null && started < tasks && started - consumed >= lead) {
            wait();
        }
        return failure == null && started < tasks ? started++ : -1;
    }

    private synchronized void deliver(long task, Supplier<R> outcome) {
        finished.put(task, outcome);
        for (var next = finished.remove(consumed); next != null && failure == null; next = finished.remove(consumed)) {
            consumer.accept(next.get());
            consumed++;
        }
        notifyAll();
    }

    private synchronized void fail(Throwable cause) {
        failure = failure == null ? cause : failure;
        notifyAll();
    }

    private void finish(List<Thread> helpers) {
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            fail(new CancellationException("interrupted"));
        }
        synchronized (this) {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
