package dev.conjugate.cli.draws;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.input.TableDraws;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Draws made by another program: CmdStan's CSV, R's {@code posterior} data frames, or any table with a column per
 * parameter. They are streamed, and may be read any number of times. Bad input ends in an {@link InputException},
 * perhaps only after the last draw.
 */
public final class DrawFiles {
    private static final int SIGNATURE_BYTES = 16;

    private final List<DrawFile> files;
    private final DrawColumns naming;
    private final Header first;
    private final Map<String, Integer> firstColumns;

    private DrawFiles(List<DrawFile> files, DrawColumns naming) {
        this.files = files;
        this.naming = naming;
        first = files.get(0).header();
        firstColumns = naming.parameterColumns(first);
    }

    /** Reads the headers. The files may order their columns differently, but all or none must be weighted. */
    public static DrawFiles open(List<Path> paths, Spool spool, TableFormat format, DrawColumns columns) {
        List<DrawFile> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (!seen.add(path.toAbsolutePath().normalize())) {
                throw new InputException(path + " is given twice");
            }
            DrawFile file = open(spool.plain(path), format, columns);
            files.add(file);
            if (columns.isWeighted(file.header())
                    != columns.isWeighted(files.get(0).header())) {
                throw new InputException("only one of " + paths.get(0) + " and " + path + " has log weights");
            }
        }
        return new DrawFiles(files, columns);
    }

    /** Picks the reader by the file's first bytes. */
    private static DrawFile open(PlainFile file, TableFormat format, DrawColumns columns) {
        String head = file.head(SIGNATURE_BYTES);
        if (head.isEmpty()) {
            throw new InputException(file.name() + " is empty");
        }
        return TableDraws.open(file, format, columns);
    }

    /** The kind of the draws, if the first file tells. */
    public Optional<Draws.Kind> kind() {
        return files.get(0).kind();
    }

    /** An error about a column that the first file lacks. */
    public InputException lacks(String problem) {
        return first.lacks(problem);
    }

    /** Whether the first file has a column for the parameter. */
    public boolean has(String parameter) {
        return firstColumns.containsKey(parameter);
    }

    /** The name of the parameter's column in the first file, which must have one. */
    public String header(String parameter) {
        return first.describe(DrawColumns.require(first, firstColumns, parameter));
    }

    public boolean isWeighted() {
        return naming.isWeighted(first);
    }

    /** Delivers every draw. Each file is a chain, and with {@code byChain} so is each value of its chain column. */
    public DrawsRead read(List<String> parameters, boolean byChain, DrawConsumer consumer) {
        List<DrawsRead> parts = new ArrayList<>();
        int chains = 0;
        for (DrawFile file : files) {
            DrawsRead part = file.read(parameters, byChain, chains, consumer);
            parts.add(part);
            chains += part.chains().size();
        }
        return DrawsRead.sum(parts);
    }
}
