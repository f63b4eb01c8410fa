package dev.conjugate.cli.export;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Stan numbers a vector's entries from 1. If the user's labels are those same numbers, {@code check} takes the column p.1 for
 * the label 1, so the labels must stand in their numbers' order.
 */
public final class NumberedLabels {
    private NumberedLabels() {}

    /** The rows, sorted if their labels are such numbers, since groups stand in the order in which they first appear. */
    public static List<Row> inOrder(List<Row> rows) {
        boolean isLabelled = !rows.isEmpty() && rows.get(0).fields().get(0).kind() == Kind.LABEL;
        return isLabelled
                        && areShuffled(rows.stream()
                                .map(row -> row.label(0))
                                .distinct()
                                .toList())
                ? rows.stream()
                        .sorted(Comparator.comparingInt(row -> Integer.parseInt(row.label(0))))
                        .toList()
                : rows;
    }

    /** Refuses an order that the prior or the options fixed. */
    public static void requireOrder(NamedProblem problem) {
        List<String> labels = labels(problem);
        if (areShuffled(labels)) {
            throw new InputException("Stan would number the entries " + labels.get(0) + ", " + labels.get(1)
                    + " and so on from 1, and they would be mistaken for each other; give them in rising order");
        }
    }

    /** The subscripts of the problem's first vector, such as the categories of p[red] and p[green]. */
    static List<String> labels(NamedProblem problem) {
        List<String> names = problem.marginals().stream()
                .map(Marginal::name)
                .filter(name -> name.contains("["))
                .toList();
        String vector =
                names.isEmpty() ? "" : names.get(0).substring(0, names.get(0).indexOf('[') + 1);
        return names.stream()
                .filter(name -> name.startsWith(vector))
                .map(name -> name.substring(vector.length(), name.length() - 1))
                .toList();
    }

    private static boolean areShuffled(List<String> labels) {
        List<String> numbers = IntStream.rangeClosed(1, labels.size())
                .mapToObj(Integer::toString)
                .toList();
        return !labels.equals(numbers) && Set.copyOf(labels).containsAll(numbers);
    }
}
