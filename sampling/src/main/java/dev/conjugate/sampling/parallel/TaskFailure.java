package dev.conjugate.sampling.parallel;

import java.util.concurrent.CancellationException;

/** Passes on the failure of a wait for another thread, as if the caller had done the work itself. */
public final class TaskFailure {
    private TaskFailure() {}

    /** What the task threw, or a cancellation if the wait was interrupted. An error is thrown at once. */
    public static RuntimeException unchecked(Exception ofWait) {
        if (ofWait instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return new CancellationException("interrupted");
        }
        if (ofWait.getCause() instanceof Error error) {
            throw error;
        }
        return ofWait.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(ofWait);
    }
}
