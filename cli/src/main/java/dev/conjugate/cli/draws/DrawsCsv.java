package dev.conjugate.cli.draws;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.parallel.OrderedTasks;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes draws as CSV. Forks turn numbers into text on their own threads; the first accumulator owns the file. */
public final class DrawsCsv implements Accumulator<DrawsCsv> {
    // Wide blocks are handed on in pieces, so that their text is not held three times over.
    private static final int PIECE = 1 << 16;

    private static final long MOST_HELD = 5 << 20;

    private final int parameters;
    private final StagedFile output;

    /** The bytes that a fork may hold. It keeps a longer text on disk until its turn comes. */
    private final long room;

    private final boolean isFork;
    private final List<byte[]> pieces = new ArrayList<>();
    private long length;
    private StagedFile.@Nullable Part part;

    private DrawsCsv(int parameters, StagedFile output, long room, boolean isFork) {
        this.parameters = parameters;
        this.output = output;
        this.room = room;
        this.isFork = isFork;
    }

    /** Starts the file afresh. A label is always inside brackets, so a spreadsheet takes no header for a formula. */
    public static DrawsCsv start(StagedFile file, List<String> parameters, boolean weighted, int threads) {
        List<String> header = new ArrayList<>(parameters);
        if (weighted) {
            header.add("log_weight");
        }
        file.clear();
        file.write(writer -> CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(writer)
                .writeRecord(header));
        long share = Runtime.getRuntime().maxMemory() / 4 / OrderedTasks.mostPending(threads);
        return new DrawsCsv(parameters.size(), file, Math.min(MOST_HELD, share), false);
    }

    @Override
    public void add(Block block) {
        var text = new StringBuilder(PIECE / 2);
        for (int i = 0; i < block.size(); i++) {
            for (int p = 0; p < parameters; p++) {
                append(text, block.points().value(p)[i]);
            }
            if (block.isWeighted()) {
                append(text, block.logWeight(i));
            }
            text.setCharAt(text.length() - 1, '\n');
            if (text.length() >= PIECE || i == block.size() - 1) {
                take(text.toString().getBytes(StandardCharsets.ISO_8859_1));
                text.setLength(0);
            }
        }
    }

    @Override
    public DrawsCsv fork() {
        return new DrawsCsv(parameters, output, room, true);
    }

    @Override
    public void merge(DrawsCsv later) {
        if (later.part != null) {
            later.part.join();
        }
        later.pieces.forEach(this::take);
    }

    /** The shortest digits that read back as the same double. */
    private static void append(StringBuilder text, double value) {
        text.append(NumberOutput.toString(value, true)).append(',');
    }

    private void take(byte[] lines) {
        if (!isFork) {
            output.append(lines);
            return;
        }
        pieces.add(lines);
        length += lines.length;
        if (length > room) {
            part = part == null ? output.newPart() : part;
            pieces.forEach(part::append);
            pieces.clear();
        }
    }
}
