package dev.conjugate.cli.draws;

import dev.conjugate.cli.array.ArrayDraws;
import dev.conjugate.cli.array.ArrayRequest;
import dev.conjugate.cli.drawtable.TextDraws;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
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
 * Draws made by another program, in files whose content tells their format. They may be read any number of times. Bad
 * input ends in an {@link InputException}, perhaps only after the last draw.
 */
public final class DrawFiles {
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
    public static DrawFiles open(
            List<Path> paths,
            Spool spool,
            TableFormat format,
            DrawColumns columns,
            List<String> parameters,
            ArrayRequest arrays) {
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (!seen.add(path.toAbsolutePath().normalize())) {
                throw new InputException(path + " is given twice");
            }
        }
        List<PlainFile> all = paths.stream().map(spool::plain).toList();
        var text = new TextDraws(all, format, columns);
        List<PlainFile> plain = all.stream().filter(text::hasDraws).toList();
        List<DrawFile> files = new ArrayList<>();
        for (PlainFile each : plain) {
            DrawFile file = ArrayDraws.open(each, columns, parameters, arrays).orElseGet(() -> text.open(each));
            files.add(file);
            if (columns.isWeighted(file.header())
                    != columns.isWeighted(files.get(0).header())) {
                throw new InputException("only one of " + plain.get(0).name() + " and " + each.name() + " has weights");
            }
            if (!kind(file, columns).equals(kind(files.get(0), columns))) {
                throw new InputException(
                        plain.get(0).name() + " and " + each.name() + " hold different kinds of draws");
            }
        }
        return new DrawFiles(files, columns);
    }

    /** The kind of the draws, if the files tell. */
    public Optional<Draws.Kind> kind() {
        return kind(files.get(0), naming);
    }

    private static Optional<Draws.Kind> kind(DrawFile file, DrawColumns columns) {
        return file.kind().or(() -> columns.kind(file.header()));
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
            DrawsRead part = file.read(parameters, byChain, chains, inLogs(file.header(), consumer));
            parts.add(part);
            chains += part.chains().size();
        }
        return DrawsRead.sum(parts);
    }

    /** Reads the files to count their chains. */
    int chains(String parameter) {
        return read(List.of(parameter), true, (chain, values, logWeight) -> {})
                .chains()
                .size();
    }

    private DrawConsumer inLogs(Header header, DrawConsumer consumer) {
        boolean isLinear = naming.hasLinearWeights(header);
        return (chain, values, weight) -> {
            if (isLinear && weight < 0) {
                throw header.error("a weight is " + weight + "; if the column holds logs, give --log-weight "
                        + header.describe(naming.weightColumn(header)));
            }
            consumer.accept(chain, values, isLinear ? Math.log(weight) : weight);
        };
    }
}
