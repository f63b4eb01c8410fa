package dev.conjugate.cli.bench;

import dev.conjugate.cli.export.ProblemFolder;
import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folders and processes of one bench. They are gone when it is closed, or when the JVM is told to stop. */
public final class WorkFolder implements AutoCloseable {
    private final Path root;
    private final boolean isKept;
    private final Consumer<String> warn;
    private final Thread onShutdown = new Thread(this::stop);
    private @Nullable Offspring running;
    private boolean isStopping;

    private WorkFolder(Path root, boolean isKept, Consumer<String> warn) {
        this.root = root.toAbsolutePath();
        this.isKept = isKept;
        this.warn = warn;
    }

    /**
     * Makes the folder.
     *
     * @param kept a new or empty folder that is to stay, or null for a temporary one
     * @param warn told of files that cannot be deleted
     */
    public static WorkFolder open(@Nullable Path kept, Consumer<String> warn) {
        if (kept != null && Files.exists(kept) && !OutputFolder.entries(kept).isEmpty()) {
            throw new InputException("--keep needs a new or empty folder, but " + kept + " holds files");
        }
        try {
            var work = new WorkFolder(
                    kept == null ? Files.createTempDirectory("conjugate-bench") : Files.createDirectories(kept),
                    kept != null,
                    warn);
            Runtime.getRuntime().addShutdownHook(work.onShutdown);
            return work;
        } catch (IOException e) {
            throw FileErrors.cannot("write", kept == null ? Path.of(System.getProperty("java.io.tmpdir")) : kept, e);
        }
    }

    /** Exports the problem. The folder serves all of its rounds, so that a program can compile there once. */
    synchronized Path export(NamedProblem problem) {
        haltIfStopping();
        Path folder = root.resolve("problems").resolve(problem.name());
        ProblemFolder.write(problem, folder);
        return folder;
    }

    /** A folder that did not exist, so nothing in it is from another round. */
    synchronized Path newOutput(NamedProblem problem, int round) {
        haltIfStopping();
        Path ofRound = root.resolve("round-" + round);
        try {
            return Files.createDirectory(Files.createDirectories(ofRound).resolve(problem.name()));
        } catch (IOException e) {
            throw FileErrors.cannot("write", ofRound, e);
        }
    }

    synchronized Offspring start(ProcessBuilder program) throws IOException {
        haltIfStopping();
        running = new Offspring(program);
        return running;
    }

    synchronized void endProgram() {
        if (running != null) {
            running.end();
            running = null;
        }
        haltIfStopping();
    }

    /** The text with the temporary folder left out of paths, which will mean nothing once it is gone. */
    String withoutRoot(String text) {
        return isKept ? text : text.replace(root + root.getFileSystem().getSeparator(), "");
    }

    /** Deletes a folder, unless all is to be kept. Links are not followed. */
    synchronized void discard(Path folder) {
        try {
            if (!isKept && Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
                delete(folder);
            }
        } catch (IOException e) {
            warn.accept(FileErrors.cannot("delete", folder, e).getMessage());
        }
    }

    private static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            // Build tools leave folders that are read-only.
            path.toFile().setWritable(true);
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    delete(entry);
                }
            }
        }
        Files.delete(path);
    }

    @Override
    public synchronized void close() {
        haltIfStopping();
        discard(root);
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException e) {
            // The JVM has just begun to stop, and the hook will find nothing left to do.
        }
    }

    private synchronized void stop() {
        isStopping = true;
        if (running != null) {
            running.end();
        }
        discard(root);
    }

    /** The bench's thread runs on while the JVM stops. It must not start more work, or report what the stop has caused. */
    private void haltIfStopping() {
        while (isStopping) {
            LockSupport.park();
        }
    }
}
