package dev.conjugate.validation.bench;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The result of a sampler's work in this JVM, and the seconds that it took. */
public record Timed<T>(T value, double seconds) {
    /**
     * Does the work on a thread of its own, which is interrupted when the time is up. Java cannot stop a thread that takes
     * no notice, so that one is left behind, as a daemon.
     *
     * @throws NoDraws if the work throws anything or takes too long
     */
    public static <T> Timed<T> within(double limitSeconds, Supplier<T> work) {
        var task = new FutureTask<Timed<T>>(() -> {
            long start = System.nanoTime();
            T value = work.get();
            return new Timed<>(value, (double) (System.nanoTime() - start) / 1e9);
        });
        var thread = new Thread(task, "conjugate bench");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get((long) (limitSeconds * 1e9), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw NoDraws.from(Objects.requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            throw new NoDraws(
                    NoDraws.Cause.OUT_OF_TIME, "the sampler was still running", NoDraws.top(thread.getStackTrace()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the bench was interrupted");
        } finally {
            task.cancel(true);
        }
    }
}
