package dev.conjugate.cli.array;

import dev.conjugate.validation.row.InputException;
import io.jhdf.exceptions.UnsupportedHdfException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file is not what its own structure promises. The message says how, in words for the user. */
final class Damage extends IOException {
    private static final long serialVersionUID = 1;

    @FunctionalInterface
    interface Reading<T> {
        T read() throws IOException;
    }

    Damage(String problem) {
        super(problem);
    }

    /**
     * Turns every failure of a reading into one line. The libraries trust the offsets and lengths in a file, so damage
     * can surface as any exception, as endless recursion, or as one huge allocation that fails.
     */
    static <T> T explained(String file, String format, Reading<T> reading) {
        try {
            return reading.read();
        } catch (InputException e) {
            throw e;
        } catch (Damage e) {
            throw new InputException(file + " is truncated or damaged: " + e.getMessage(), e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            if (isUnsupported(e)) {
                throw new InputException(
                        file
                                + " is damaged, or uses a part of HDF5 that cannot be read; save it without libver='latest'",
                        e);
            }
            throw new InputException(file + " is truncated or damaged: it cannot be read as " + format, e);
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    file + " is damaged, or needs more memory; allow it with, for example, JAVA_OPTS=-Xmx2g", e);
        }
    }

    private static boolean isUnsupported(@Nullable Throwable failure) {
        return failure != null && (failure instanceof UnsupportedHdfException || isUnsupported(failure.getCause()));
    }
}
