package dev.conjugate.cli.array;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.array.ArrayFile.Elements;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.Header;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws in a binary file of arrays. Files store them in any order, so a reading gathers the columns in use first. */
public final class ArrayDraws implements DrawFile {
    private static final int MEGABYTE = 1 << 20;

    private final PlainFile file;
    private final ArrayFile content;
    private final DrawColumns naming;
    private final ArrayColumns table;

    private ArrayDraws(PlainFile file, ArrayFile content, DrawColumns naming, ArrayColumns table) {
        this.file = file;
        this.content = content;
        this.naming = naming;
        this.table = table;
        if (table.axes.chains().length() > MAX_CHAINS) {
            throw tooManyChains();
        }
    }

    /**
     * Empty unless the file starts as a file of arrays does.
     *
     * @param parameters the model's own, in the order that an array without names must have
     */
    public static Optional<DrawFile> open(
            PlainFile file, DrawColumns naming, List<String> parameters, ArrayRequest request) {
        String name = file.name().toString();
        return ArrayFormats.open(file, request.from())
                .map(content -> new ArrayDraws(
                        file, content, naming, new ArrayColumns(name, content, naming, parameters, request)));
    }

    @Override
    public Header header() {
        return table.header;
    }

    @Override
    public Optional<Draws.Kind> kind() {
        // ArviZ calls walkers and runs chains too, so the file may know better.
        return table.axes.kind().filter(kind -> kind != Draws.Kind.CHAINS).or(content::kind);
    }

    @Override
    public DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        List<Integer> wanted = new ArrayList<>();
        IntStream.of(naming.require(table.header, parameters)).forEach(wanted::add);
        int weightColumn = naming.weightColumn(table.header);
        if (weightColumn != ABSENT) {
            wanted.add(weightColumn);
        }
        int firstLabel = wanted.size();
        // Flat draws may say which chain each is of. An array called chain is otherwise just that.
        if (byChain && table.axes.kind().isEmpty()) {
            naming.chainColumns(table.header).stream().filter(table::isUsable).forEach(wanted::add);
        }
        double[][] columns = gather(wanted);
        double[][] labels = Arrays.copyOfRange(columns, firstLabel, columns.length);

        Map<List<Double>, Integer> labelled = new LinkedHashMap<>();
        double[] values = new double[parameters.size()];
        for (int row = 0; row < columns[0].length; row++) {
            for (int p = 0; p < values.length; p++) {
                values[p] = columns[p][row];
            }
            int chain = labels.length > 0
                    ? labelled.computeIfAbsent(cells(labels, row), unseen -> labelled.size())
                    : byChain ? row / table.axes.draws() : 0;
            if (firstChain + chain >= MAX_CHAINS) {
                throw tooManyChains();
            }
            consumer.accept(
                    firstChain + chain, values, weightColumn == ABSENT ? 0 : weight(columns[values.length], row));
        }
        List<String> chains = labels.length > 0
                ? labelled.keySet().stream().map(ArrayDraws::label).toList()
                : IntStream.range(0, byChain ? table.axes.chains().length() : 0)
                        .mapToObj(table.axes.chains()::label)
                        .toList();
        return new DrawsRead(columns[0].length, ChainOrigin.in(file.name(), chains), 0, table.assumptions);
    }

    private static List<Double> cells(double[][] columns, int row) {
        return Arrays.stream(columns).map(column -> column[row]).toList();
    }

    private static String label(List<Double> numbers) {
        return numbers.stream()
                .map(number -> number.toString().replaceFirst("\\.0$", ""))
                .collect(Collectors.joining("/"));
    }

    private double weight(double[] weights, int row) {
        if (!(weights[row] < Double.POSITIVE_INFINITY)) {
            throw table.header.error("the weight of draw " + (row + 1) + " is " + weights[row]);
        }
        return weights[row];
    }

    /** The values of each column, chain after chain. */
    private double[][] gather(List<Integer> wanted) {
        wanted.forEach(table::requireUsable);
        long rows = (long) table.axes.chains().length() * table.axes.draws();
        double megabytes = (double) rows * wanted.size() * Double.BYTES / MEGABYTE;
        if (rows > 1 << 30 || megabytes > Runtime.getRuntime().maxMemory() / 2.0 / MEGABYTE) {
            throw table.header.error("its " + rows + " draws take " + Math.round(megabytes)
                    + " MB, more than the limit of half the heap; thin them, or allow more with JAVA_OPTS=-Xmx"
                    + (long) Math.ceil(megabytes * 2.5 / 1024) + "g");
        }
        double[][] columns = new double[wanted.size()][];
        Map<String, double[][]> byArray = new HashMap<>();
        Map<String, Elements> sinks = new HashMap<>();
        for (int i = 0; i < columns.length; i++) {
            ArrayColumns.Element column = table.columns.get(wanted.get(i));
            NamedArray array = column.array();
            double[][] elements = byArray.computeIfAbsent(
                    array.name(), name -> new double[(int) Indices.count(table.ownShape(array))][0]);
            if (elements[column.element()].length == 0) {
                elements[column.element()] = new double[(int) rows];
            }
            columns[i] = elements[column.element()];
            sinks.computeIfAbsent(array.name(), name -> sink(array, elements));
        }
        content.scan(sinks);
        return columns;
    }

    /** @param elements a column for each of the array's own elements; empty for those that are not in use */
    private Elements sink(NamedArray array, double[][] elements) {
        DrawAxes.Split split = table.axes.fit(array).orElseThrow();
        int[] own = split.own().stream().mapToInt(Integer::intValue).toArray();
        int[] shape = array.shape();
        int draws = table.axes.draws();
        return (index, value) -> {
            int element = 0;
            for (int axis : own) {
                element = element * shape[axis] + index[axis];
            }
            if (elements[element].length > 0) {
                elements[element][(split.chain() < 0 ? 0 : index[split.chain()]) * draws + index[split.draw()]] = value;
            }
        };
    }

    private InputException tooManyChains() {
        return table.header.error("there are more than the limit of " + MAX_CHAINS + " chains");
    }
}
