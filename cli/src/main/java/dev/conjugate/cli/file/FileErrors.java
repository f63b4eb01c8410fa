package dev.conjugate.cli.file;

import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts the failure of a file operation in one line. */
public final class FileErrors {
    private FileErrors() {}

    public static InputException cannot(String verb, Path file, IOException failure) {
        return cannot(verb, file.toString(), failure);
    }

    public static InputException cannot(String verb, String file, IOException failure) {
        return new InputException("cannot " + verb + " " + file + ": " + reason(failure), failure);
    }

    private static @Nullable String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    }
}
