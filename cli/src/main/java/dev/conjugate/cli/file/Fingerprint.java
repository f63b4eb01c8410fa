package dev.conjugate.cli.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32C;

/** Tells a data file from every other by its modification time, size and checksum, whatever its name. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Empty for a pipe, which can be read only once. */
    public static Optional<String> of(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (FileChannel channel = FileChannel.open(file)) {
            var checksum = new CRC32C();
            ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);
            long size = 0;
            // Reading by position leaves standard input where it was, if that is this file.
            while (channel.read(buffer.clear(), size) >= 0) {
                size += buffer.position();
                checksum.update(buffer.flip());
            }
            return Optional.of(
                    Files.getLastModifiedTime(file) + " " + size + " " + Long.toHexString(checksum.getValue()));
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }
}
