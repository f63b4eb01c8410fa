package dev.conjugate.cli.file;

import dev.conjugate.validation.row.InputException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file that is written beside its destination and renamed into place, so that a failed run changes nothing. */
public final class StagedFile implements AutoCloseable {
    private final Path name;
    private final Destination destination;
    private final Path draft;
    private final FileChannel channel;
    private final Set<FileChannel> parts = ConcurrentHashMap.newKeySet();
    private @Nullable Turn turn;

    private StagedFile(Path name) throws IOException {
        this.name = name;
        destination = Destination.of(name);
        destination.requireWritable();
        Path path = destination.path();
        draft = destination.isStream()
                ? Files.createTempFile("conjugate", ".part")
                : Files.createFile(path.resolveSibling(
                        ".conjugate-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part"));
        draft.toFile().deleteOnExit();
        var old = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (!destination.isStream() && Files.exists(path) && old != null) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        channel = FileChannel.open(draft, StandardOpenOption.WRITE);
    }

    /** Fails at once if the destination cannot be written. */
    static StagedFile create(Path name) {
        if (name.toString().equals("-") || Files.isDirectory(name)) {
            throw new InputException("cannot write " + name + ": give the name of a file");
        }
        try {
            return new StagedFile(name);
        } catch (IOException e) {
            throw FileErrors.cannot("write", name, e);
        }
    }

    public Path name() {
        return name;
    }

    /** Waits until no other run is replacing this file, and keeps the others waiting until this one is closed. */
    public void awaitTurn(Runnable beforeWaiting) {
        if (!destination.isStream()) {
            attempt(() -> turn = Turn.await(destination.path(), beforeWaiting));
        }
    }

    /** Lends a writer of UTF-8 text, whose failures are reported as this file's. */
    public void write(Consumer<Writer> content) {
        try {
            var writer = new BufferedWriter(new OutputStreamWriter(stream(), StandardCharsets.UTF_8));
            content.accept(writer);
            writer.flush();
        } catch (IOException e) {
            throw FileErrors.cannot("write", name, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannot("write", name, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Copies the text written so far. */
    public void copyTo(Writer out) {
        attempt(() -> {
            try (Reader text = Files.newBufferedReader(draft)) {
                text.transferTo(out);
            }
        });
    }

    public void append(byte[] bytes) {
        attempt(() -> stream().write(bytes));
    }

    /** Room on the same disk for a later part of this file that is ready too soon. */
    public Part newPart() {
        try {
            return new Part();
        } catch (IOException e) {
            throw FileErrors.cannot("write", name, e);
        }
    }

    /** The system deletes its file however the run ends. A hook would miss the parts that start during an interrupt. */
    public final class Part {
        private final FileChannel content;

        private Part() throws IOException {
            Path file = Files.createTempFile(draft.toAbsolutePath().getParent(), ".conjugate-", ".part");
            content = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
            parts.add(content);
        }

        public void append(byte[] bytes) {
            attempt(() -> Channels.newOutputStream(content).write(bytes));
        }

        /** Adds the part to the end of the whole file. Call it once. */
        public void join() {
            attempt(() -> {
                try (content) {
                    for (long done = 0; done < content.size(); ) {
                        done += content.transferTo(done, content.size() - done, channel);
                    }
                }
                parts.remove(content);
            });
        }
    }

    public void clear() {
        attempt(() -> {
            dropParts();
            channel.truncate(0);
        });
    }

    void commit() {
        attempt(() -> {
            channel.force(false);
            channel.close();
            if (destination.isStream()) {
                destination.append(draft);
            } else {
                Files.move(draft, destination.path(), StandardCopyOption.ATOMIC_MOVE);
            }
        });
    }

    @Override
    public void close() {
        attempt(() -> {
            dropParts();
            channel.close();
            Files.deleteIfExists(draft);
            if (turn != null) {
                turn.close();
            }
        });
    }

    private void dropParts() throws IOException {
        for (FileChannel part : parts) {
            part.close();
        }
        parts.clear();
    }

    private OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    private interface Step {
        void run() throws IOException;
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw FileErrors.cannot("write", name, e);
        }
    }
}
