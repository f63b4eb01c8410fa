package dev.conjugate.cli.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * Tells a data file from every other by its modification time, size and checksum, whatever its name.
 *
 * @param starts the earlier files that this one starts with and is longer than, the shortest first
 */
public record Fingerprint(String text, List<Start> starts) {
    private static final Pattern TEXT = Pattern.compile("\\S+ (\\d{1,18}) (\\p{XDigit}+)");
    private static final int BUFFER = 1 << 16;

    /**
     * An earlier file, by the text of its fingerprint.
     *
     * @param leastLines its lines, as far as the first 64 KB
     * @param endsLine whether the later file has a line end where this one stops
     */
    public record Start(String text, long bytes, long leastLines, boolean endsLine) {}

    /** Empty for a pipe, which can be read only once. */
    public static Optional<Fingerprint> of(Path file, Collection<String> earlier) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        TreeMap<Long, Map<String, String>> bySizeAndChecksum = new TreeMap<>();
        earlier.stream()
                .map(TEXT::matcher)
                .filter(Matcher::matches)
                .forEach(print -> bySizeAndChecksum
                        .computeIfAbsent(Long.valueOf(print.group(1)), size -> new HashMap<>())
                        .put(print.group(2), print.group()));
        try (FileChannel channel = FileChannel.open(file)) {
            var checksum = new CRC32C();
            ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER);
            List<Start> starts = new ArrayList<>();
            long size = 0;
            while (true) {
                long stop = Objects.requireNonNullElse(bySizeAndChecksum.higherKey(size), Long.MAX_VALUE);
                // Reading by position leaves standard input where it was, if that is this file.
                if (channel.read(buffer.clear().limit((int) Math.min(BUFFER, stop - size)), size) < 0) {
                    String text = Files.getLastModifiedTime(file) + " " + size + " " + hex(checksum);
                    return Optional.of(new Fingerprint(text, starts));
                }
                String same = bySizeAndChecksum.getOrDefault(size, Map.of()).get(hex(checksum));
                if (same != null && size > 0) {
                    long lines =
                            read(channel, 0, Math.min(size, BUFFER)).lines().count();
                    starts.add(new Start(
                            same, size, lines, read(channel, size - 1, 2).matches("(?s).?[\r\n\0].?")));
                }
                size += buffer.position();
                checksum.update(buffer.flip());
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    private static String hex(CRC32C checksum) {
        return Long.toHexString(checksum.getValue());
    }

    private static String read(FileChannel channel, long from, long length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((int) length);
        channel.read(bytes, from);
        return StandardCharsets.ISO_8859_1.decode(bytes.flip()).toString();
    }
}
