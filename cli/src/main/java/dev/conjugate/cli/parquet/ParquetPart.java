package dev.conjugate.cli.parquet;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.parquet.ParquetFiles.Member;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/** One open Parquet file: its footer, and access to its bytes. */
final class ParquetPart implements AutoCloseable {
    private static final int TAIL = 8;

    // A run of equal values takes a few bytes whatever its length, so a tiny file can claim rows for hours.
    private static final long ALWAYS_ALLOWED_ROWS = 100_000_000;
    private static final long MAX_ROWS_PER_BYTE = 10_000;

    /** A top-level column, and the position of its first chunk in each row group. */
    private record Located(SchemaElement element, int chunk) {}

    private final Member member;
    private final FileChannel channel;
    private final long size;
    private final FileMetaData footer;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Located> columns = new HashMap<>();
    private final Set<String> durations;
    private final long rows;
    private long unpacked;

    ParquetPart(Member member) {
        this.member = member;
        try {
            size = Files.size(member.path());
            channel = FileChannel.open(member.path());
        } catch (IOException e) {
            throw FileErrors.cannot("read", member.name(), e);
        }
        try {
            footer = readFooter();
            durations = ArrowTypes.durations(footer);
            rows = countRows();
            findColumns();
        } catch (IOException | RuntimeException e) {
            close();
            throw damaged(e);
        }
    }

    long rows() {
        return rows;
    }

    List<String> names() {
        return names;
    }

    List<RowGroup> rowGroups() {
        return footer.getRow_groups();
    }

    ColumnCursor column(String name) {
        Located column = columns.get(name);
        if (column == null) {
            return constant(member.partitions().getOrDefault(name, Stored.EMPTY));
        }
        SchemaElement element = column.element;
        if (!element.isSetType() || element.getRepetition_type() == FieldRepetitionType.REPEATED) {
            return constant(new Stored("{...}", CellKind.NESTED));
        }
        var type = ColumnType.of(element, durations.contains(element.getName()));
        return new ChunkCursor(this, element, column.chunk, type);
    }

    /** The bytes from this position on. The stream is good until the next is asked for. */
    InputStream from(long position) throws IOException {
        return new BufferedInputStream(Channels.newInputStream(channel.position(position)));
    }

    byte[] read(long position, int length) throws IOException {
        if (position + length > size) {
            throw new EOFException();
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, position + bytes.position()) < 0) {
                throw new EOFException();
            }
        }
        return bytes.array();
    }

    /** Counts a page against the limits, before it is unpacked. */
    synchronized void admit(int pageBytes) {
        unpacked += pageBytes;
        if (unpacked > Spool.unpackedLimit(size)) {
            throw refusal(Spool.TOO_PACKED + "; save it without compression if it is sound");
        }
        requireRoom(pageBytes, "a page");
    }

    InputException refusal(String problem) {
        return new InputException("cannot read " + member.name() + ": " + problem);
    }

    /** The decoders report bad bytes with whatever exception comes. */
    InputException damaged(Exception cause) {
        return cause instanceof InputException worded
                ? worded
                : new InputException(member.name() + " is a Parquet file that is truncated or damaged", cause);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.cannot("read", member.name(), e);
        }
    }

    private void requireRoom(long bytes, String what) {
        if (bytes > Runtime.getRuntime().maxMemory() / 4) {
            throw refusal(
                    what + " takes more than a quarter of the heap; set JAVA_OPTS=-Xmx" + ((5 * bytes) >> 20) + "m");
        }
    }

    private FileMetaData readFooter() throws IOException {
        byte[] tail = read(size - TAIL, TAIL);
        int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (!new String(tail, StandardCharsets.ISO_8859_1).endsWith("PAR1") || length < 0 || length > size) {
            throw new EOFException();
        }
        // Parsed, a footer takes several times its bytes.
        requireRoom(2L * length, "its footer");
        FileMetaData read = Util.readFileMetaData(from(size - TAIL - length), length + TAIL);
        if (read.isSetEncryption_algorithm()) {
            throw refusal("it is encrypted");
        }
        return read;
    }

    private long countRows() throws IOException {
        long count = 0;
        for (RowGroup group : rowGroups()) {
            if (group.getNum_rows() < 0) {
                throw new IOException("a negative number of rows");
            }
            count = Math.addExact(count, group.getNum_rows());
        }
        if (count != footer.getNum_rows()) {
            throw new IOException("the row groups do not add up");
        }
        if (count > Math.max(ALWAYS_ALLOWED_ROWS, MAX_ROWS_PER_BYTE * size)) {
            throw refusal("it has more than the limit of " + MAX_ROWS_PER_BYTE + " rows for each of its bytes");
        }
        return count;
    }

    /** The schema is a tree, listed depth first, and only its leaves have chunks. */
    private void findColumns() {
        int chunks = 0;
        int descendants = 0;
        for (SchemaElement element : footer.getSchema().subList(1, footer.getSchemaSize())) {
            if (descendants == 0) {
                // An index of pandas that has no name is a column without one, as in CSV.
                String name = element.getName().matches("__index_level_\\d+__") ? "" : Values.clean(element.getName());
                names.add(name);
                columns.putIfAbsent(name, new Located(element, chunks));
            } else {
                descendants--;
            }
            descendants += element.getNum_children();
            chunks += element.getNum_children() == 0 && element.isSetType() ? 1 : 0;
        }
        member.partitions().keySet().stream()
                .filter(name -> !columns.containsKey(name))
                .forEach(names::add);
    }

    private static ColumnCursor constant(Stored cell) {
        ColumnValue value = ColumnValue.of(cell);
        return row -> value;
    }
}
