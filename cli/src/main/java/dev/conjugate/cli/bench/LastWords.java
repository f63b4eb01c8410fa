package dev.conjugate.cli.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Drains a program's output on a thread of its own, and keeps only the end. */
final class LastWords {
    private static final int BYTES = 8192;
    private static final int LINES = 10;
    private static final int LINE_LENGTH = 300;
    /** A process that could not be ended may hold the pipe open. */
    private static final long PATIENCE_MILLIS = 1000;

    private final Thread reader;
    private volatile byte[] tail = new byte[0];

    private LastWords(InputStream output) {
        reader = new Thread(() -> drain(output), "conjugate bench output");
        reader.setDaemon(true);
    }

    static LastWords of(InputStream output) {
        var words = new LastWords(output);
        words.reader.start();
        return words;
    }

    private void drain(InputStream output) {
        try (output) {
            byte[] buffer = new byte[BYTES];
            for (int size = output.read(buffer); size >= 0; size = output.read(buffer)) {
                byte[] before = tail;
                int kept = Math.min(before.length, BYTES - size);
                tail = ByteBuffer.allocate(kept + size)
                        .put(before, before.length - kept, kept)
                        .put(buffer, 0, size)
                        .array();
            }
        } catch (IOException e) {
            // The pipe was closed as the program was ended; what was read by then is all there is.
        }
    }

    /** The last lines that are not blank, without colours. Call it once the program has ended. */
    List<String> lines() throws InterruptedException {
        reader.join(PATIENCE_MILLIS);
        List<String> lines = new String(tail, StandardCharsets.UTF_8)
                .replaceAll("\\e\\[[0-9;]*[A-Za-z]", "")
                .replace("\t", "    ")
                .lines()
                .filter(line -> !line.isBlank())
                .map(line ->
                        line.length() > LINE_LENGTH ? line.substring(0, LINE_LENGTH) + "..." : line.stripTrailing())
                .toList();
        return lines.subList(Math.max(0, lines.size() - LINES), lines.size());
    }
}
