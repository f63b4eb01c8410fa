package dev.conjugate.cli.parquet;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4Factory;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import org.xerial.snappy.Snappy;

/** Unpacks a page, to exactly the size that its header states. */
final class Codecs {
    private static final int FRAME_HEADER = 8;

    private Codecs() {}

    static byte[] unpack(CompressionCodec codec, byte[] packed, int size) throws IOException {
        byte[] page = codec == CompressionCodec.UNCOMPRESSED ? packed : new byte[size];
        long length = switch (codec) {
            case UNCOMPRESSED -> packed.length;
            // The native code does not check that the page has room.
            case SNAPPY ->
                Snappy.uncompressedLength(packed) == size ? Snappy.uncompress(packed, 0, packed.length, page, 0) : -1;
            case ZSTD -> Zstd.decompress(page, packed);
            case GZIP -> fill(page, new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16));
            case BROTLI -> fill(page, new BrotliInputStream(new ByteArrayInputStream(packed)));
            case LZ4_RAW -> lz4(packed, 0, packed.length, page, 0);
            case LZ4 -> isFramed(packed, size) ? framedLz4(packed, page) : lz4(packed, 0, packed.length, page, 0);
            case LZO -> throw new UnsupportedOperationException();
        };
        if (length != size) {
            throw new IOException("a page does not have its stated size");
        }
        return page;
    }

    private static int fill(byte[] page, InputStream content) throws IOException {
        try (content) {
            int length = content.readNBytes(page, 0, page.length);
            return content.read() < 0 ? length : -1;
        }
    }

    /** Under the name LZ4, Spark writes Hadoop's frames, and some other tools a bare block. */
    private static boolean isFramed(byte[] packed, int size) {
        ByteBuffer in = ByteBuffer.wrap(packed);
        return packed.length > FRAME_HEADER
                && Integer.compareUnsigned(in.getInt(), size) <= 0
                && Integer.compareUnsigned(in.getInt(), in.remaining()) <= 0;
    }

    /** Each frame is its unpacked size, and then blocks that each follow their packed size. */
    private static int framedLz4(byte[] packed, byte[] page) {
        ByteBuffer in = ByteBuffer.wrap(packed);
        int length = 0;
        while (in.hasRemaining()) {
            int end = length + in.getInt();
            while (length < end) {
                int block = in.getInt();
                length += lz4(packed, in.position(), block, page, length);
                in.position(in.position() + block);
            }
        }
        return length;
    }

    private static int lz4(byte[] packed, int from, int length, byte[] page, int at) {
        return LZ4Factory.safeInstance().safeDecompressor().decompress(packed, from, length, page, at);
    }
}
