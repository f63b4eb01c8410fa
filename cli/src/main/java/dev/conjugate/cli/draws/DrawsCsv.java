package dev.conjugate.cli.draws;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes draws as CSV. Forks turn numbers into text on their own threads; the first accumulator owns the file. */
public final class DrawsCsv implements Accumulator<DrawsCsv> {
    // Wide blocks are handed on in pieces, so that their text is not held three times over.
    private static final int PIECE = 1 << 16;

    /** A fork with more pieces than this keeps them on disk until its turn comes. */
    private static final int MOST_HELD = 80;

    private final int parameters;
    private final StagedFile output;
    private final List<byte[]> pieces = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable StagedFile file;

    private DrawsCsv(int parameters, StagedFile output, @Nullable StagedFile file) {
        this.parameters = parameters;
        this.output = output;
        this.file = file;
    }

    /** Starts the file afresh. A label is always inside brackets, so a spreadsheet takes no header for a formula. */
    public static DrawsCsv start(StagedFile file, List<String> parameters, boolean weighted) {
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
        return new DrawsCsv(parameters.size(), file, file);
    }

    @Override
    public void add(Block block) {
        for (int i = 0; i < block.size(); i++) {
            for (int p = 0; p < parameters; p++) {
                append(block.points().value(p)[i]);
            }
            if (block.isWeighted()) {
                append(block.logWeight(i));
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
        return new DrawsCsv(parameters, output, null);
    }

    @Override
    public void merge(DrawsCsv later) {
        if (later.file != null) {
            output.absorb(later.file);
        }
        later.pieces.forEach(this::take);
    }

    /** The shortest digits that read back as the same double. */
    private void append(double value) {
        text.append(NumberOutput.toString(value, true)).append(',');
    }

    private void take(byte[] lines) {
        pieces.add(lines);
        if (file == null && pieces.size() > MOST_HELD) {
            file = output.newPart();
        }
        if (file != null) {
            pieces.forEach(file::append);
            pieces.clear();
        }
    }
}
