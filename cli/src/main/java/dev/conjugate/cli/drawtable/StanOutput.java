package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the rows of Stan's output that are draws, chain by chain. The file may be several runs joined, with or without
 * their headers and comments.
 */
final class StanOutput {
    /** Adaptation changes the step size at every row, so this many equal ones are a chain's draws. */
    private static final int STEADY_ROWS = 20;

    private final TextFile file;
    private final Table table;
    private final Header header;
    private final int stepSizeColumn;
    private final List<Stretch> chains = new ArrayList<>();
    private StanSettings settings;
    private long rows;

    // These describe the run that is being read.
    private long start;
    private boolean hasHeader = true;
    private long firstDraw = -1;
    private final List<Stretch> steady = new ArrayList<>();
    private long steadySince;
    private double stepSize = Double.NaN;

    private StanOutput(TextFile file, Table table) {
        this.file = file;
        this.table = table;
        header = table.header();
        stepSizeColumn = header.find("stepsize__");
        settings = settingsAbove(table);
    }

    static boolean isOne(Table table) {
        return table.header().find("lp__") != ABSENT || settingsAbove(table).areStans();
    }

    /** Reads the whole table, and refuses it unless it holds complete runs of draws. */
    static List<Stretch> chains(TextFile file, Table table) {
        return new StanOutput(file, table).scan();
    }

    static StanSettings settingsAbove(Table table) {
        var settings = new StanSettings();
        table.linesAbove().forEach(settings::learn);
        return settings;
    }

    private List<Stretch> scan() {
        refuseOtherOutput();
        table.onComment(this::comment);
        table.onRepeatedHeader(() -> {
            endRun(false);
            hasHeader = true;
        });
        int logDensity = header.find("log_p__");
        int logApproximation = header.find("log_g__");
        var row = new DrawRows(table, List.of(stepSizeColumn, logDensity, logApproximation), List.of());
        while (row.next()) {
            if (number(row, logDensity) == 0 && number(row, logApproximation) == 0) {
                // This is the row of means, with which a variational run starts.
                if (rows > start) {
                    endRun(false);
                }
                firstDraw = rows + 1;
            }
            double step = number(row, stepSizeColumn);
            if (Double.compare(step, stepSize) != 0) {
                endSteady();
                stepSize = step;
            }
            rows++;
        }
        endRun(false);
        return chains;
    }

    private double number(DrawRows row, int column) {
        return column == ABSENT || row.isMissing(column)
                ? Double.NaN
                : row.extendedReal(header.names().get(column), column);
    }

    private void comment(String text) {
        if (text.startsWith("stan_version_major")) {
            endRun(false);
            settings = new StanSettings();
        } else if (text.startsWith("Elapsed Time")) {
            endRun(true);
        } else if (text.startsWith("Adaptation terminated")) {
            if (firstDraw >= 0) {
                endRun(false);
            }
            firstDraw = rows;
        }
        settings.learn(text);
    }

    private void endSteady() {
        if (stepSizeColumn != ABSENT && rows - steadySince >= STEADY_ROWS) {
            steady.add(new Stretch(steadySince, rows));
        }
        steadySince = rows;
    }

    /** @param isFinished whether Stan said that the run had ended */
    private void endRun(boolean isFinished) {
        endSteady();
        if (rows > start || hasHeader) {
            refuseOtherOutput();
            if (!isFinished && settings.promisesEnd()) {
                throw error("is truncated: it lacks the comment on the elapsed time that ends a run");
            }
            // Paths of Pathfinder may fail, and each may be saved on its own.
            boolean mayBeShort = isFinished && settings.method().equals("pathfinder");
            long promised = mayBeShort ? 0 : settings.promisedDraws();
            for (Stretch chain : split(promised)) {
                if (chain.length() < promised) {
                    throw error("is truncated: its settings promise " + promised + " draws, but "
                            + (chains.isEmpty() ? "it" : "run " + (chains.size() + 1)) + " has " + chain.length());
                }
                if (chain.length() == 0) {
                    throw error("has no draws" + (chains.isEmpty() ? "" : " in run " + (chains.size() + 1)));
                }
                chains.add(chain);
            }
            if (chains.size() > DrawFile.MAX_CHAINS) {
                throw error("has more than the limit of " + DrawFile.MAX_CHAINS + " chains");
            }
        }
        start = rows;
        hasHeader = false;
        firstDraw = -1;
        steady.clear();
    }

    /** The draws among the rows since the last header or comment that ended a run. Rows to spare are further runs. */
    private List<Stretch> split(long promised) {
        long before = firstDraw >= 0 ? firstDraw - start : rowsBeforeDraws();
        var draws = new Stretch(Math.min(rows, start + before), rows);
        if (draws.length() <= promised) {
            return List.of(draws);
        }
        if (!steady.isEmpty()
                && steady.get(steady.size() - 1).end() == rows
                && steady.get(0).length() < rows - start
                && steady.get(0).first() >= draws.first()) {
            return List.copyOf(steady);
        }
        if (promised == 0 || !settings.method().equals("sample")) {
            return List.of(draws);
        }
        long period = before + promised;
        if ((rows - start) % period != 0 && rows - start == settings.warmUp() + promised) {
            return List.of(new Stretch(rows - promised, rows));
        }
        return Stream.iterate(start, first -> first < rows, first -> first + period)
                .limit(DrawFile.MAX_CHAINS + 1)
                .map(first -> new Stretch(Math.min(rows, first + before), Math.min(rows, first + period)))
                .toList();
    }

    /** Quantities are generated for every row of a fit, so its warm-up is theirs. It is known if the fit lies beside them. */
    private long warmUpOfFit() {
        try {
            Path path = file.name().resolveSibling(settings.fit());
            if (!Files.isRegularFile(path)) {
                return 0;
            }
            var fitFile = new TextFile(new PlainFile(path, path), TableFormat.DEFAULT);
            return fitFile.read(List.of("lp__"), fit -> {
                List<Stretch> draws =
                        settingsAbove(fit).fit().isEmpty() && isOne(fit) ? chains(fitFile, fit) : List.of();
                return draws.size() == 1 && draws.get(0).end() == rows - start
                        ? draws.get(0).first()
                        : 0;
            });
        } catch (InputException | InvalidPathException e) {
            // Whatever has that name now is not the fit.
            return 0;
        }
    }

    /** By the settings. No comment ends the warm-up when adaptation is off. */
    private long rowsBeforeDraws() {
        if (settings.method().equals("variational")) {
            return 1;
        }
        if (!settings.fit().isEmpty()) {
            return warmUpOfFit();
        }
        // A program without parameters gets the fixed-parameter sampler, whatever the settings say.
        boolean isFixed = header.find("accept_stat__") != ABSENT && stepSizeColumn == ABSENT;
        return settings.savesWarmUp() && !isFixed ? settings.warmUp() : 0;
    }

    private void refuseOtherOutput() {
        if (settings.method().equals("optimize") || header.find("converged__") != ABSENT) {
            throw error("is the output of Stan's optimiser: it holds a mode, and no draws");
        }
        if (settings.method().equals("log_prob")) {
            throw error("holds Stan's log density at given points, and no draws");
        }
        String last = header.names().get(header.names().size() - 1);
        if (stepSizeColumn != ABSENT
                && last.startsWith("g_")
                && header.names().containsAll(List.of("p" + last.substring(1), last.substring(2)))) {
            throw error("is Stan's diagnostic file, whose values are unconstrained; give the file of draws");
        }
    }

    private InputException error(String problem) {
        return new InputException(table.name() + " " + problem);
    }
}
