package dev.conjugate.cli.draws;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawsRead;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Draws that are parsed once, and then replayed as plain numbers. What does not fit in one buffer goes to a temporary
 * file. If there is no room for that, each reading parses them again.
 */
final class Recording {
    private static final int BUFFERED_NUMBERS = 1 << 15;

    private final Function<DrawConsumer, DrawsRead> parser;
    private final Spool spool;
    private final int values;
    // A row holds the values, the chain and the log weight.
    private final int width;
    // The rows that follow those in the file.
    private final double[] buffer;
    private int filled;
    private @Nullable Path file;
    private long room;
    private boolean isAbandoned;
    private @Nullable DrawsRead account;

    /** @param parser reads the draws, which have this many values each, from their own files */
    Recording(Function<DrawConsumer, DrawsRead> parser, int values, Spool spool) {
        this.parser = parser;
        this.spool = spool;
        this.values = values;
        width = values + 2;
        buffer = new double[Math.max(1, BUFFERED_NUMBERS / width) * width];
    }

    DrawsRead read(DrawConsumer consumer) {
        if (isAbandoned) {
            return parser.apply(consumer);
        }
        if (account == null) {
            byte[] bytes = new byte[buffer.length * Double.BYTES];
            filled = 0;
            file = null;
            account = parser.apply((chain, draw, logWeight) -> {
                record(chain, draw, logWeight, bytes);
                consumer.accept(chain, draw, logWeight);
            });
        } else {
            replayFile(consumer);
            replay(buffer, filled, consumer);
        }
        return account;
    }

    private void record(int chain, double[] draw, double logWeight, byte[] bytes) {
        if (filled == buffer.length) {
            isAbandoned = isAbandoned || !spill(bytes);
            filled = 0;
        }
        System.arraycopy(draw, 0, buffer, filled, values);
        buffer[filled + values] = chain;
        buffer[filled + values + 1] = logWeight;
        filled += width;
    }

    /** Whether the buffer could be added to the file. */
    private boolean spill(byte[] bytes) {
        try {
            if (file == null) {
                file = spool.newFile();
                room = Spool.roomFor(file);
            }
            room -= bytes.length;
            if (room < 0) {
                Files.delete(file);
                return false;
            }
            asDoubles(bytes).put(buffer);
            Files.write(file, bytes, StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            // The copy would only have saved time.
            return false;
        }
    }

    private void replayFile(DrawConsumer consumer) {
        Path spilled = file;
        if (spilled == null) {
            return;
        }
        byte[] bytes = new byte[buffer.length * Double.BYTES];
        double[] rows = new double[buffer.length];
        try (InputStream in = Files.newInputStream(spilled)) {
            while (in.readNBytes(bytes, 0, bytes.length) == bytes.length) {
                asDoubles(bytes).get(rows);
                replay(rows, rows.length, consumer);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", spilled, e);
        }
    }

    private void replay(double[] rows, int end, DrawConsumer consumer) {
        double[] draw = new double[values];
        for (int start = 0; start < end; start += width) {
            System.arraycopy(rows, start, draw, 0, values);
            consumer.accept((int) rows[start + values], draw, rows[start + values + 1]);
        }
    }

    private static DoubleBuffer asDoubles(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asDoubleBuffer();
    }
}
