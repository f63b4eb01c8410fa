package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Draws made by another program: CmdStan's CSV, R's {@code posterior} data frames, or any table with a column per
 * parameter. They are streamed, and may be read any number of times. Bad input ends in an {@link InputException},
 * perhaps only after the last draw.
 */
public final class DrawFiles {
    public static final int MAX_CHAINS = 1024;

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
    public static DrawFiles open(List<Path> paths, TableFormat format, DrawColumns columns) {
        if (paths.isEmpty() || paths.size() > MAX_CHAINS) {
            throw new InputException("give from 1 to " + MAX_CHAINS + " files of draws, not " + paths.size());
        }
        List<DrawFile> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (path.toString().equals("-") || (Files.exists(path) && !Files.isRegularFile(path))) {
                throw new InputException(path + " is not a regular file; draws are read more than once");
            }
            if (!seen.add(path.toAbsolutePath().normalize())) {
                throw new InputException(path + " is given twice");
            }
            DrawFile file = TableDraws.open(path, format, columns);
            files.add(file);
            if (columns.isWeighted(file.header())
                    != columns.isWeighted(files.get(0).header())) {
                throw new InputException("only one of " + paths.get(0) + " and " + path + " has log weights");
            }
        }
        return new DrawFiles(files, columns);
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
        DrawsRead total = new DrawsRead(0, List.of(), 0);
        for (DrawFile file : files) {
            total = total.plus(file.read(parameters, byChain, total.chains().size(), consumer));
        }
        return total;
    }
}
