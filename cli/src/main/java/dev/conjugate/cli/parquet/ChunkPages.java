package dev.conjugate.cli.parquet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.SnappyError;

/**
 * Hands the pages of one chunk to Parquet's decoders, one at a time. Parquet's own file reader needs Hadoop, and holds
 * a whole row group in memory.
 */
final class ChunkPages {
    /** The longest header, which may hold a page's least and greatest values. */
    private static final int MAX_HEADER = 1 << 22;

    private final ParquetPart part;
    private final ColumnMetaData chunk;

    private PageHeader header;
    private long body;
    private boolean isHeaderUsed;

    ChunkPages(ParquetPart part, ColumnMetaData chunk, long rows) throws IOException {
        this.part = part;
        this.chunk = chunk;

        if (chunk.getNum_values() != rows) {
            throw new IOException("a chunk does not have one value for each row");
        }
        // Some writers put 0 for a dictionary that is not there, and some point at it as the first data page.
        long start = chunk.getDictionary_page_offset();
        header = readHeader(start > 0 ? Math.min(start, chunk.getData_page_offset()) : chunk.getData_page_offset());
    }

    /** Call this before any page is read. */
    @Nullable
    Dictionary dictionary(ColumnDescriptor column) throws IOException {
        if (!header.isSetDictionary_page_header()) {
            return null;
        }
        int size = header.getDictionary_page_header().getNum_values();
        // The decoder makes room for every entry before it reads one.
        if (size > header.getUncompressed_page_size()) {
            throw new IOException("a dictionary has more entries than bytes");
        }
        return Encoding.PLAIN.initDictionary(
                column, new DictionaryPage(unpack(packed(), 0, true), size, Encoding.PLAIN));
    }

    /** Passes over the next pages as far as they hold at most this many rows, and returns how many they held. */
    long skip(long rows) throws IOException {
        long skipped = 0;
        for (int size = findData(); skipped + size <= rows; size = findData()) {
            skipped += size;
            isHeaderUsed = true;
        }

        return skipped;
    }

    ColumnPage next(ColumnDescriptor column, @Nullable Dictionary dictionary) throws IOException {
        int rows = findData();
        isHeaderUsed = true;
        ColumnPage.Presence presence = () -> true;
        boolean mayBeNull = column.getMaxDefinitionLevel() > 0;
        ByteBufferInputStream data;
        Encoding encoding;
        if (header.isSetData_page_header()) {
            DataPageHeader page = header.getData_page_header();
            encoding = encoding(page.getEncoding());
            data = unpack(packed(), 0, true).toInputStream();
            if (mayBeNull) {
                ValuesReader levels = encoding(page.getDefinition_level_encoding())
                        .getValuesReader(column, ValuesType.DEFINITION_LEVEL);
                levels.initFromPage(rows, data);
                presence = () -> levels.readInteger() == 1;
            }
        } else {
            // In the second version the levels come first, and are not compressed.
            DataPageHeaderV2 page = header.getData_page_header_v2();
            encoding = encoding(page.getEncoding());
            byte[] packed = packed();
            int from = page.getRepetition_levels_byte_length();
            int length = page.getDefinition_levels_byte_length();
            data = unpack(packed, from + length, page.isIs_compressed()).toInputStream();
            if (mayBeNull) {
                var levels = new RunLengthBitPackingHybridDecoder(1, new ByteArrayInputStream(packed, from, length));
                presence = () -> levels.readInt() == 1;
            }
        }
        ValuesReader values = encoding.usesDictionary()
                ? encoding.getDictionaryBasedValuesReader(column, ValuesType.VALUES, dictionary)
                : encoding.getValuesReader(column, ValuesType.VALUES);
        values.initFromPage(rows, data);
        return new ColumnPage(rows, presence, values, encoding.usesDictionary());
    }

    /** Moves to a page with values that has not been read, and returns their number. */
    private int findData() throws IOException {
        while (true) {
            int size = header.isSetData_page_header()
                    ? header.getData_page_header().getNum_values()
                    : header.isSetData_page_header_v2()
                            ? header.getData_page_header_v2().getNum_values()
                            : 0;
            if (size > 0 && !isHeaderUsed) {
                return size;
            }
            header = readHeader(body + header.getCompressed_page_size());
            isHeaderUsed = false;
        }
    }

    private PageHeader readHeader(long position) throws IOException {
        PageHeader read;
        // Other threads read other columns of the part.
        synchronized (part) {
            var in = BoundedInputStream.builder()
                    .setInputStream(part.from(position))
                    .setMaxCount(MAX_HEADER)
                    .get();
            read = Util.readPageHeader(in);
            body = position + in.getCount();
        }
        if (read.getCompressed_page_size() < 0 || read.getUncompressed_page_size() < 0) {
            throw new IOException("a page has a negative size");
        }
        return read;
    }

    private byte[] packed() throws IOException {
        part.admit(Math.max(header.getUncompressed_page_size(), header.getCompressed_page_size()));
        byte[] packed = part.read(body, header.getCompressed_page_size());
        if (header.isSetCrc()) {
            var checksum = new CRC32();
            checksum.update(packed);
            if ((int) checksum.getValue() != header.getCrc()) {
                throw new IOException("a page fails its checksum");
            }
        }
        return packed;
    }

    private BytesInput unpack(byte[] packed, int from, boolean isCompressed) throws IOException {
        byte[] data = from == 0 ? packed : Arrays.copyOfRange(packed, from, packed.length);
        int size = header.getUncompressed_page_size() - from;
        try {
            return BytesInput.from(isCompressed && size > 0 ? Codecs.unpack(chunk.getCodec(), data, size) : data);
        } catch (UnsupportedOperationException | LinkageError | SnappyError e) {
            throw part.refusal("its compression, " + chunk.getCodec() + ", cannot be read here; save it with gzip");
        }
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding stated) {
        return Encoding.valueOf(stated.name());
    }
}
