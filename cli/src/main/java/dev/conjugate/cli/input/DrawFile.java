package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/** One file of draws, with what its header and comments say. It holds nothing open between readings. */
record DrawFile(
        Path path,
        TableSource source,
        DrawColumns naming,
        Header header,
        Map<String, Integer> parameterColumns,
        int logWeightColumn,
        StanRun run) {

    /** A row that starts with #N/A or #DIV/0! would otherwise vanish as a comment. */
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("N/A\\b|[A-Z/0]+[!?]");

    static DrawFile open(Path path, TableFormat format, DrawColumns naming) {
        TableSource source = TableSource.of(path, format);
        AtomicBoolean warmUpHasEnded = new AtomicBoolean();
        return source.read(
                naming.expectedNames(),
                (table, comment) -> warmUpHasEnded.compareAndSet(false, comment.startsWith(StanRun.END_OF_WARM_UP)),
                table -> new DrawFile(
                        path,
                        source,
                        naming,
                        table.header(),
                        naming.parameterColumns(table),
                        naming.logWeightColumn(table.header()),
                        StanRun.of(table, warmUpHasEnded::get)));
    }

    int column(String parameter) {
        Integer column = parameterColumns.get(parameter);
        if (column == null) {
            throw header.lacks("no column for " + parameter + " (" + DrawColumns.remedy(parameter) + ")");
        }
        return column;
    }

    /** Delivers the draws with chains numbered from {@code firstChain}; without {@code byChain} the file is one. */
    DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        return source.read(
                naming.expectedNames(),
                DrawFile::refuseSpreadsheetError,
                table -> read(table, parameters, byChain ? naming.chainColumn(header) : ABSENT, firstChain, consumer));
    }

    private DrawsRead read(
            Table table, List<String> parameters, int chainColumn, int firstChain, DrawConsumer consumer) {
        String[] names = parameters.toArray(new String[0]);
        int[] columns = parameters.stream().mapToInt(this::column).toArray();
        List<Integer> numeric =
                new ArrayList<>(parameters.stream().map(this::column).toList());
        if (logWeightColumn != ABSENT) {
            numeric.add(logWeightColumn);
        }
        Numbers numbers = table.numbers(numeric);
        Labels chains = chainColumn == ABSENT ? null : new Labels(table, chainColumn, "chains", DrawFiles.MAX_CHAINS);
        double[] values = new double[columns.length];
        long passedOver = 0;
        while (passedOver < run.rowsBeforeDraws() && table.next()) {
            passedOver++;
        }
        long draws = 0;
        CutOff cutOff = new CutOff();
        while (table.next()) {
            cutOff.watch(table.cells());
            for (int i = 0; i < columns.length; i++) {
                requireCell(table, columns[i], names[i]);
                values[i] = numbers.extendedReal(names[i], columns[i]);
            }
            int chain = firstChain;
            if (chains != null) {
                requireCell(table, chainColumn, "the chain");
                chain += chains.index();
            }
            if (chain >= DrawFiles.MAX_CHAINS) {
                throw table.error("there are more than the limit of " + DrawFiles.MAX_CHAINS + " chains");
            }
            consumer.accept(chain, values, logWeightColumn == ABSENT ? 0 : logWeight(table, numbers));
            draws++;
        }
        numbers.finish();
        checkCount(draws);
        cutOff.finish(path);
        return new DrawsRead(draws, Chain.in(path, chains == null ? List.of() : chains.all()), passedOver);
    }

    private double logWeight(Table table, Numbers numbers) {
        requireCell(table, logWeightColumn, "the log weight");
        double logWeight = numbers.extendedReal("the log weight", logWeightColumn);
        if (Double.isNaN(logWeight) || logWeight == Double.POSITIVE_INFINITY) {
            throw table.error(
                    logWeightColumn,
                    "the log weight must be finite or -inf, but was "
                            + Names.quote(table.cells().text(logWeightColumn)));
        }
        return logWeight;
    }

    private void checkCount(long draws) {
        if (draws < run.promisedDraws()) {
            throw new InputException(source.name() + " is truncated: its settings promise " + run.promisedDraws()
                    + " draws, but it has " + draws);
        }
        if (draws == 0) {
            throw new InputException(source.name() + " has no draws");
        }
    }

    private static void requireCell(Table table, int column, String name) {
        if (table.cells().isMissing(column)) {
            throw table.error(column, name + " is missing");
        }
    }

    private static void refuseSpreadsheetError(Table table, String comment) {
        if (SPREADSHEET_ERROR.matcher(comment).lookingAt()) {
            throw table.error("the row starts with a spreadsheet error: " + Names.quote("#" + comment));
        }
    }
}
