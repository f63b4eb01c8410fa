package dev.conjugate.cli.parquet;

import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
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
final class ChunkPages implements PageReader {
    /** The longest header, which may hold a page's least and greatest values. */
    private static final int MAX_HEADER = 1 << 22;

    private final ParquetPart part;
    private final ColumnMetaData chunk;
    private final @Nullable DictionaryPage dictionary;
    private long values;
    private PageHeader header;
    private long body;
    private boolean isHeaderUsed;

    ChunkPages(ParquetPart part, ColumnMetaData chunk, long rows) throws IOException {
        this.part = part;
        this.chunk = chunk;
        values = rows;
        if (chunk.getNum_values() != rows) {
            throw new IOException("a chunk does not have one value for each row");
        }
        // Some writers put 0 for a dictionary that is not there, and some point at it as the first data page.
        long start = chunk.getDictionary_page_offset();
        header = readHeader(start > 0 ? Math.min(start, chunk.getData_page_offset()) : chunk.getData_page_offset());
        isHeaderUsed = header.isSetDictionary_page_header();
        dictionary = isHeaderUsed ? dictionaryPage() : null;
    }

    /** Passes over the pages before the one with this row, and returns the number of their rows. */
    long skipTo(long row) throws IOException {
        long skipped = 0;
        for (int size = findData(); skipped + size <= row; size = findData()) {
            skipped += size;
            isHeaderUsed = true;
        }
        values -= skipped;
        return skipped;
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        return dictionary;
    }

    @Override
    public long getTotalValueCount() {
        return values;
    }

    @Override
    public DataPage readPage() {
        try {
            findData();
            isHeaderUsed = true;
            return header.isSetData_page_header() ? firstVersion() : secondVersion();
        } catch (IOException e) {
            throw part.damaged(e);
        }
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
        var in = BoundedInputStream.builder()
                .setInputStream(part.from(position))
                .setMaxCount(MAX_HEADER)
                .get();
        PageHeader read = Util.readPageHeader(in);
        body = position + in.getCount();
        if (read.getCompressed_page_size() < 0 || read.getUncompressed_page_size() < 0) {
            throw new IOException("a page has a negative size");
        }
        return read;
    }

    private DictionaryPage dictionaryPage() throws IOException {
        int size = header.getDictionary_page_header().getNum_values();
        // The decoder makes room for every entry before it reads one.
        if (size > header.getUncompressed_page_size()) {
            throw new IOException("a dictionary has more entries than bytes");
        }
        return new DictionaryPage(unpack(packed(), 0, true), size, Encoding.PLAIN);
    }

    private DataPage firstVersion() throws IOException {
        DataPageHeader page = header.getData_page_header();
        return new DataPageV1(
                unpack(packed(), 0, true),
                page.getNum_values(),
                header.getUncompressed_page_size(),
                null,
                encoding(page.getRepetition_level_encoding()),
                encoding(page.getDefinition_level_encoding()),
                encoding(page.getEncoding()));
    }

    /** In this version the levels come first, and are not compressed. */
    private DataPage secondVersion() throws IOException {
        DataPageHeaderV2 page = header.getData_page_header_v2();
        byte[] packed = packed();
        int repetitions = page.getRepetition_levels_byte_length();
        int definitions = page.getDefinition_levels_byte_length();
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(packed, 0, repetitions),
                BytesInput.from(packed, repetitions, definitions),
                encoding(page.getEncoding()),
                unpack(packed, repetitions + definitions, page.isIs_compressed()),
                null);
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
