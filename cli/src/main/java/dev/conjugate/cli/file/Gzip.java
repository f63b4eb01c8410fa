package dev.conjugate.cli.file;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * The content of a gzip stream, as far as it stays within {@link Spool#unpackedLimit} of the bytes read. The JDK's own
 * reader ends without a word at a damaged later member, or at one that a pipe has not delivered yet.
 */
public final class Gzip extends InputStream {
    public static final String SIGNATURE = "\37\213";

    private final GzipCompressorInputStream content;
    private long unpacked;

    private Gzip(GzipCompressorInputStream content) {
        this.content = content;
    }

    public static InputStream unpack(InputStream packed) throws IOException {
        try {
            return new Gzip(GzipCompressorInputStream.builder()
                    .setInputStream(packed)
                    .setDecompressConcatenated(true)
                    .get());
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int size;
        try {
            size = content.read(buffer, offset, length);
        } catch (IOException e) {
            throw damaged(e);
        }
        unpacked += Math.max(0, size);
        if (unpacked > Spool.unpackedLimit(content.getCompressedCount())) {
            throw new IOException(Spool.TOO_PACKED + "; unpack it first if it is sound");
        }
        return size;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    private static IOException damaged(IOException cause) {
        return new IOException("it is a gzip file that is truncated or damaged", cause);
    }
}
