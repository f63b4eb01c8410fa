package dev.conjugate.cli;

import dev.conjugate.cli.result.Experiment;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.Start;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which groups the rows fall into, and how those are compared. */
final class GroupOptions {
    @Option(names = "--by", paramLabel = "HEADER", description = "One posterior for each group, and which is best.")
    @Nullable
    String by;

    @Option(
            names = "--within",
            paramLabel = "HEADER",
            description = "Compare the groups within each value of this column.")
    @Nullable
    String within;

    @Option(names = "--control", paramLabel = "LABEL", description = "Set each other group against this one.")
    @Nullable
    String control;

    @Option(
            names = "--lift",
            paramLabel = "X",
            converter = Converters.Real.class,
            description = "The probability of beating the control by more than this share of it, such as 0.05.")
    @Nullable
    Double lift;

    @Option(names = "--lower-is-better", description = "The best group is the lowest.")
    boolean lowerIsBetter;

    /** Refuses options that the run could not act on. */
    void check(Start start) {
        if (lift != null && control == null) {
            throw new InputException("--lift is a share of the control, so it needs --control LABEL");
        }
        if (within != null && by == null) {
            throw new InputException("--within compares groups, so it needs --by");
        }
        if (by == null && !start.isGrouped() && (lowerIsBetter || control != null)) {
            throw new InputException(
                    (lowerIsBetter ? "--lower-is-better ranks" : "--control compares") + " groups, so it needs --by");
        }
    }

    /** The history of the series with this run's columns. */
    History history(Start start, boolean hasRows) {
        if (by == null) {
            return start.history();
        }
        History grouped = start.history().groupedBy(by);
        return within == null && !hasRows ? grouped : grouped.dividedBy(within, start.isGrouped());
    }

    Experiment experiment() {
        return new Experiment(
                lowerIsBetter, Optional.ofNullable(control).map(Values::clean), Optional.ofNullable(lift));
    }

    /** The options that ask the same of a saved result. */
    List<String> questions() {
        List<String> words = new ArrayList<>();
        if (lowerIsBetter) {
            words.add("--lower-is-better");
        }
        if (control != null) {
            words.add("--control=" + control);
        }
        if (lift != null) {
            words.add("--lift=" + lift);
        }
        return words;
    }
}
