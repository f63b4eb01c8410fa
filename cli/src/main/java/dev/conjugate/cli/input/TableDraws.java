package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/** A delimited table of draws, with what its header and comments say. */
public record TableDraws(PlainFile file, TableSource source, DrawColumns naming, Header header, StanRun run)
        implements DrawFile {
    /** Among fewer draws, the last cell is too often the shortest by chance. */
    private static final int MIN_DRAWS_TO_SEE_A_CUT = 100;

    public static TableDraws open(PlainFile file, TableFormat format, DrawColumns naming) {
        var source = new TableSource(file.name().toString(), () -> Files.newInputStream(file.path()), format);
        return source.read(
                naming.expectedNames(),
                true,
                table -> new TableDraws(file, source, naming, table.header(), StanRun.of(table)));
    }

    @Override
    public DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        int chainColumn = byChain ? naming.chainColumn(header) : ABSENT;
        return source.read(
                naming.expectedNames(), true, table -> read(table, parameters, chainColumn, firstChain, consumer));
    }

    private DrawsRead read(Table table, List<String> names, int chainColumn, int firstChain, DrawConsumer consumer) {
        var found = naming.parameterColumns(header);
        int[] columns = names.stream()
                .mapToInt(name -> DrawColumns.require(header, found, name))
                .toArray();
        int weightColumn = naming.logWeightColumn(header);
        IntStream numeric = IntStream.concat(IntStream.of(columns), IntStream.of(weightColumn));
        Numbers numbers =
                new Numbers(table, numeric.filter(c -> c != ABSENT).boxed().toList());
        Labels chains = new Labels(table, chainColumn, "chains", MAX_CHAINS);
        double[] values = new double[columns.length];
        long passedOver = 0;
        while (passedOver < run.rowsBeforeDraws() && table.next()) {
            passedOver++;
        }
        long draws = 0;
        int shortest = Integer.MAX_VALUE;
        int lastLength = Integer.MAX_VALUE;
        for (; table.next(); draws++) {
            shortest = Math.min(shortest, lastLength);
            lastLength = table.cells().length(table.cells().size() - 1);
            for (int i = 0; i < columns.length; i++) {
                values[i] = numbers.extendedReal(names.get(i), filled(table, columns[i], names.get(i)));
            }
            int chain = firstChain;
            if (chainColumn != ABSENT) {
                filled(table, chainColumn, "the chain");
                chain += chains.index();
            }
            if (chain >= MAX_CHAINS) {
                throw table.error(ABSENT, "there are more than the limit of " + MAX_CHAINS + " chains");
            }
            consumer.accept(chain, values, weightColumn == ABSENT ? 0 : logWeight(table, numbers, weightColumn));
        }
        numbers.finish();
        checkComplete(draws, lastLength < shortest);
        return new DrawsRead(draws, ChainOrigin.in(file.name(), chains.all()), passedOver);
    }

    private static double logWeight(Table table, Numbers numbers, int column) {
        double logWeight = numbers.extendedReal("the log weight", filled(table, column, "the log weight"));
        if (Double.isNaN(logWeight) || logWeight == Double.POSITIVE_INFINITY) {
            String text = Wording.quote(table.cells().text(column));
            throw table.error(column, "the log weight must be finite or -inf, but was " + text);
        }
        return logWeight;
    }

    /** Returns the column, after checking that its cell is not missing. */
    private static int filled(Table table, int column, String name) {
        if (table.cells().isMissing(column)) {
            throw table.error(column, name + " is missing");
        }
        return column;
    }

    private void checkComplete(long draws, boolean lastCellIsShortest) {
        if (draws < run.promisedDraws()) {
            throw new InputException(source.name() + " is truncated: its settings promise " + run.promisedDraws()
                    + " draws, but it has " + draws);
        }
        if (draws == 0) {
            throw new InputException(source.name() + " has no draws");
        }
        // A number cut short, such as a mantissa without its exponent, would fail a sampler that is right.
        if (draws >= MIN_DRAWS_TO_SEE_A_CUT && lastCellIsShortest && lacksLineEnd()) {
            throw new InputException(source.name() + " looks truncated: its last number is shorter than all the others"
                    + " and has no line end; remove that row, or end the line if it is whole");
        }
    }

    private boolean lacksLineEnd() {
        try (var bytes = new RandomAccessFile(file.path().toFile(), "r")) {
            bytes.seek(bytes.length() - 1);
            return bytes.read() > '\r';
        } catch (IOException e) {
            throw new InputException("cannot read " + source.name() + ": " + e.getMessage(), e);
        }
    }
}
