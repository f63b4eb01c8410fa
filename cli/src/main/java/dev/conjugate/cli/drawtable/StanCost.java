package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.score.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Finds the time and the gradients of the runs in a file of Stan's output. */
public final class StanCost {
    private static final Pattern TOTAL = Pattern.compile("(\\d+(?:\\.\\d+)?(?:e[-+]?\\d+)?) seconds \\(Total\\)");
    private static final String STEPS = "n_leapfrog__";

    private StanCost() {}

    /** Whether the file starts as Stan's output does. */
    public static boolean appliesTo(PlainFile file) {
        String head = file.head(256);
        return head.contains("stan_version_major") || head.contains("lp__");
    }

    public static Cost of(PlainFile file) {
        return new TextFile(file, TableFormat.DEFAULT).read(List.of("lp__"), StanCost::read);
    }

    private static Cost read(Table table) {
        List<Double> times = new ArrayList<>();
        double gradients = 0;
        StanSettings settings = StanOutput.settingsAbove(table);
        // The rows of a thinned run do not hold the steps between them.
        int steps = settings.isThinned() ? ABSENT : table.header().find(STEPS);
        var row = new DrawRows(table, List.of(steps), List.of());
        table.onComment(comment ->
                TOTAL.matcher(comment).results().forEach(total -> times.add(Double.valueOf(total.group(1)))));
        while (row.next()) {
            gradients += steps == ABSENT || row.isMissing(steps) ? 0 : row.extendedReal(STEPS, steps);
        }
        boolean hasWarmUp = settings.areStans() && (settings.savesWarmUp() || settings.warmUp() == 0);
        // Stan counts whole milliseconds, so a run that it calls instant took about half of one.
        double seconds =
                times.stream().mapToDouble(time -> Math.max(time, 0.0005)).sum();
        return new Cost(
                OptionalDouble.of(seconds),
                Cost.Clock.STAN,
                OptionalDouble.of(gradients),
                OptionalDouble.empty(),
                !hasWarmUp);
    }
}
