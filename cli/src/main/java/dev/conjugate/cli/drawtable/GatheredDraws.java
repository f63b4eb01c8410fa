package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.Header;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Puts draws together from values that come one at a time, in any order. It holds only the variables asked for. */
final class GatheredDraws {
    private static final int ITERATION_BITS = 46;

    /** One variable's values. A key holds a chain and an iteration. */
    private static final class Values {
        long[] keys = new long[4];
        double[] values = new double[4];
        int size;
        boolean isSorted = true;

        void add(long key, double value) {
            if (size > 0 && keys[size - 1] == key && values[size - 1] == value) {
                return;
            }
            if (size == keys.length) {
                keys = Arrays.copyOf(keys, size + size / 2);
                values = Arrays.copyOf(values, keys.length);
            }
            isSorted &= size == 0 || keys[size - 1] < key;
            keys[size] = key;
            values[size++] = value;
        }

        /** Sorts by key and drops repeats, which a scalar has beside an array. Returns a key whose values differ. */
        OptionalLong sort() {
            if (isSorted) {
                return OptionalLong.empty();
            }
            long[] sorted = Arrays.stream(keys, 0, size).sorted().distinct().toArray();
            double[] moved = new double[sorted.length];
            for (int i = 0; i < size; i++) {
                moved[Arrays.binarySearch(sorted, keys[i])] = values[i];
            }
            OptionalLong conflict = IntStream.range(0, size)
                    .filter(i -> Double.compare(moved[Arrays.binarySearch(sorted, keys[i])], values[i]) != 0)
                    .mapToLong(i -> keys[i])
                    .findFirst();
            keys = sorted;
            values = moved;
            size = sorted.length;
            return conflict;
        }
    }

    private final Header header;
    private final int[] columns;
    private final int weightColumn;
    private final Map<Integer, Values> wanted = new LinkedHashMap<>();
    private List<ChainOrigin> chains = List.of();

    /** @param header the names of all variables */
    GatheredDraws(Header header, DrawColumns naming, List<String> parameters) {
        this.header = header;
        columns = naming.require(header, parameters);
        weightColumn = naming.weightColumn(header);
        IntStream.concat(IntStream.of(columns), IntStream.of(weightColumn))
                .filter(column -> column != ABSENT)
                .forEach(column -> wanted.put(column, new Values()));
    }

    boolean wants(int variable) {
        return wanted.containsKey(variable);
    }

    /** Takes the value in the table's current row. */
    void add(int variable, int chain, DrawRows row, int iterationColumn, int valueColumn) {
        double iteration = row.real("the iteration", iterationColumn);
        if (iteration < 0 || iteration >= 1L << ITERATION_BITS || iteration != Math.rint(iteration)) {
            throw row.error(
                    iterationColumn,
                    "the iteration must be a count, but was "
                            + Wording.quote(row.cells().text(iterationColumn)));
        }
        String name = header.names().get(variable);
        double value = row.extendedReal(name, valueColumn);
        of(variable).add((long) chain << ITERATION_BITS | (long) iteration, value);
    }

    /** Checks that every variable has one value for each draw. */
    GatheredDraws finish(List<ChainOrigin> origins) {
        chains = origins;
        wanted.forEach((variable, own) -> own.sort().ifPresent(key -> {
            throw error(variable, "has two values", key, "");
        }));
        Values first = of(columns[0]);
        wanted.forEach((variable, own) -> {
            int at = Arrays.mismatch(first.keys, 0, first.size, own.keys, 0, own.size);
            if (at >= 0) {
                boolean ownLacks = at == own.size || (at < first.size && first.keys[at] < own.keys[at]);
                throw error(
                        ownLacks ? variable : columns[0],
                        "has no value",
                        (ownLacks ? first : own).keys[at],
                        "; the file may be truncated");
            }
        });
        return this;
    }

    DrawsRead replay(boolean byChain, int firstChain, DrawConsumer consumer) {
        double[][] values =
                IntStream.of(columns).mapToObj(column -> of(column).values).toArray(double[][]::new);
        Values first = of(columns[0]);
        double[] draw = new double[columns.length];
        for (int i = 0; i < first.size; i++) {
            for (int p = 0; p < draw.length; p++) {
                draw[p] = values[p][i];
            }
            int chain = byChain ? (int) (first.keys[i] >> ITERATION_BITS) : 0;
            consumer.accept(firstChain + chain, draw, weightColumn == ABSENT ? 0 : of(weightColumn).values[i]);
        }
        return new DrawsRead(
                first.size, byChain ? chains : ChainOrigin.in(chains.get(0).file(), List.of()), 0);
    }

    private Values of(int variable) {
        return Objects.requireNonNull(wanted.get(variable));
    }

    private InputException error(int variable, String problem, long key, String advice) {
        ChainOrigin chain = chains.get((int) (key >> ITERATION_BITS));
        return new InputException(chain.file() + ": " + header.describe(variable) + " " + problem + " at iteration "
                + (key & ((1L << ITERATION_BITS) - 1)) + (chain.label().isEmpty() ? "" : " of chain " + chain.label())
                + advice);
    }
}
