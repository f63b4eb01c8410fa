package dev.conjugate.cli.file;

import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Copies gzip files, pipes and standard input to temporary files, which can be read many times until this is closed. */
public final class Spool implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    // Draws shrink to a half or, when they repeat, to a fiftieth. A file that was made to fill a disk shrinks further.
    private static final long MAX_EXPANSION = 200;
    private static final long ALWAYS_UNPACKED = 64 << 20;

    /** Why a file that passes {@link #unpackedLimit} is refused. */
    public static final String TOO_PACKED = "it unpacks to more than the limit of " + MAX_EXPANSION + " times its size";

    private final InputStream standardInput;
    private final List<Path> copies = new ArrayList<>();

    public Spool(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    /** The most bytes that compressed data of this size may unpack to. */
    public static long unpackedLimit(long packedBytes) {
        return Math.max(ALWAYS_UNPACKED, MAX_EXPANSION * packedBytes);
    }

    /** The content of a file, or for {@code -} of standard input. */
    public PlainFile plain(Path name) {
        try {
            var file = new PlainFile(name, regular(name));
            return file.head(Gzip.SIGNATURE.length()).equals(Gzip.SIGNATURE) ? new PlainFile(name, unpack(file)) : file;
        } catch (IOException e) {
            throw FileErrors.cannot("read", name, e);
        }
    }

    private Path regular(Path name) throws IOException {
        boolean isStandardInput = name.toString().equals("-");
        if (!isStandardInput && Files.isRegularFile(name)) {
            return name;
        }
        try (InputStream in = isStandardInput ? standardInput : Files.newInputStream(name)) {
            return copy(name.toString(), in);
        }
    }

    private Path unpack(PlainFile file) throws IOException {
        try (InputStream packed = Files.newInputStream(file.path());
                InputStream in = Gzip.unpack(packed)) {
            return copy(file.name().toString(), in);
        }
    }

    /** The rest of the stream as a file; {@code name} is what messages call it. */
    public Path copy(String name, InputStream in) throws IOException {
        Path copy = newFile();
        long room = roomFor(copy);
        try (OutputStream out = Files.newOutputStream(copy)) {
            byte[] buffer = new byte[BUFFER];
            long total = 0;
            for (int size = in.read(buffer); size >= 0; size = in.read(buffer)) {
                total += size;
                if (total > room) {
                    throw new InputException(name + " would take more than half of the free space in "
                            + copy.getParent() + "; give it as a plain file");
                }
                out.write(buffer, 0, size);
            }
        }
        return copy;
    }

    /** An empty file, which lasts until this is closed. */
    public Path newFile() throws IOException {
        Path file = Files.createTempFile("conjugate", ".input");
        file.toFile().deleteOnExit();
        copies.add(file);
        return file;
    }

    /** The bytes that a new temporary file may take. */
    public static long roomFor(Path file) {
        return file.toFile().getUsableSpace() / 2;
    }

    @Override
    public void close() {
        for (Path copy : copies) {
            try {
                Files.deleteIfExists(copy);
            } catch (IOException e) {
                throw FileErrors.cannot("delete", copy, e);
            }
        }
    }
}
