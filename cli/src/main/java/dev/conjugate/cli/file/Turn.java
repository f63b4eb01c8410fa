package dev.conjugate.cli.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * One process's turn to read a file and replace it. The lock is on a second file, because the first is replaced by
 * renaming. The system frees the lock of a process that dies.
 */
record Turn(Path lock, FileChannel channel) implements Closeable {
    /** @param beforeWaiting runs if another process has the turn */
    static Turn await(Path file, Runnable beforeWaiting) throws IOException {
        // A name made from the hash stays short however long the file's is. Files that share one merely share turns.
        Path lock = file.resolveSibling(".conjugate-"
                + Integer.toHexString(String.valueOf(file.getFileName()).hashCode()) + ".lock");
        while (true) {
            FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                beforeWaiting.run();
                channel.lock();
            }
            if (channel.size() == 0) {
                return new Turn(lock, channel);
            }
            channel.close();
        }
    }

    /** Deletes the lock file and then marks it, which tells those who wait on it to open a new one. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(lock);
            channel.write(ByteBuffer.allocate(1));
        }
    }
}
