package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Draws made by another program: CmdStan's CSV, R's {@code posterior} data frames, or any table with a column per
 * parameter. They are streamed, and may be read any number of times. Bad input ends in an {@link InputException},
 * perhaps only after the last draw.
 */
public final class DrawFiles {
    public static final int MAX_CHAINS = 1024;

    private final List<DrawFile> files;

    private DrawFiles(List<DrawFile> files) {
        this.files = files;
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
            DrawFile file = DrawFile.open(path, format, columns);
            files.add(file);
            if (isWeighted(file) != isWeighted(files.get(0))) {
                throw new InputException("only one of " + paths.get(0) + " and " + path + " has log weights");
            }
        }
        return new DrawFiles(files);
    }

    /** An error about a column that the first file lacks. */
    public InputException lacks(String problem) {
        return files.get(0).header().lacks(problem);
    }

    /** Whether the first file has a column for the parameter. */
    public boolean has(String parameter) {
        return files.get(0).parameterColumns().containsKey(parameter);
    }

    /** The name of the parameter's column in the first file, which must have one. */
    public String header(String parameter) {
        return files.get(0).header().describe(files.get(0).column(parameter));
    }

    public boolean isWeighted() {
        return isWeighted(files.get(0));
    }

    /** Delivers every draw of these parameters, with a chain for each file and each value of its chain column. */
    public DrawsRead read(List<String> parameters, DrawConsumer consumer) {
        return read(parameters, true, consumer);
    }

    /** Like {@link #read}, for draws that are independent: chain columns are ignored, so each file is one chain. */
    public DrawsRead readIgnoringChains(List<String> parameters, DrawConsumer consumer) {
        return read(parameters, false, consumer);
    }

    private DrawsRead read(List<String> parameters, boolean byChain, DrawConsumer consumer) {
        DrawsRead total = new DrawsRead(0, List.of(), 0);
        for (DrawFile file : files) {
            total = total.plus(file.read(parameters, byChain, total.chains().size(), consumer));
        }
        return total;
    }

    private static boolean isWeighted(DrawFile file) {
        return file.logWeightColumn() != Header.ABSENT;
    }
}
