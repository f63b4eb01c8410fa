package dev.conjugate.cli.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An input as a regular, uncompressed file.
 *
 * @param name what the user calls it, for messages
 * @param path where its bytes are
 */
public record PlainFile(Path name, Path path) {
    /** The first bytes, one to a character; fewer if the file is shorter. */
    public String head(int bytes) {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(bytes), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw FileErrors.cannot("read", name, e);
        }
    }
}
