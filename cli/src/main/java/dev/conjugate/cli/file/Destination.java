package dev.conjugate.cli.file;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Where an output's name leads once every link is followed. The file need not exist yet.
 *
 * @param isDescriptor whether it is a stream that the shell opened, such as /dev/stdout, which may lead to a file
 */
record Destination(Path path, boolean isDescriptor) {
    private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/\\d+(/task/\\d+)?/fd");
    private static final int MOST_LINKS = 40;

    static Destination of(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = Objects.requireNonNullElse(path.getParent(), path).toRealPath();
            path = folder.resolve(Objects.toString(path.getFileName(), ""));
            boolean isDescriptor = DESCRIPTORS.matcher(folder.toString()).matches();
            if (isDescriptor || !Files.isSymbolicLink(path)) {
                return new Destination(path, isDescriptor);
            }
            path = folder.resolve(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(name.toString(), null, "its links form a loop");
    }

    /** Whether it must be written to and not replaced: a descriptor, a pipe, or a device such as /dev/null. */
    boolean isStream() {
        return isDescriptor || (Files.exists(path) && !Files.isRegularFile(path));
    }

    void requireWritable() throws IOException {
        // A descriptor's own permissions say how it was opened. Those opened for reading include the JVM's own files.
        boolean isWritable = isDescriptor
                ? Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)
                : !Files.exists(path) || Files.isWritable(path);
        if (!isWritable) {
            throw new AccessDeniedException(path.toString());
        }
    }

    /** Adds a file's bytes to the stream, after whatever it has received before. */
    void append(Path content) throws IOException {
        String number = isDescriptor ? path.getFileName().toString() : "";
        if (number.equals("1") || number.equals("2")) {
            // Opening it again would give a second position in the file, and later output would overwrite this.
            Files.copy(content, new FileOutputStream(number.equals("1") ? FileDescriptor.out : FileDescriptor.err));
            return;
        }
        try (OutputStream stream = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
            Files.copy(content, stream);
        }
    }
}
