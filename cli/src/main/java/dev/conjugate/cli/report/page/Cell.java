package dev.conjugate.cli.report.page;

import dev.conjugate.validation.battery.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A cell of a table.
 *
 * @param mark a verdict to show before the text
 * @param share a fraction to show as a bar after the text
 * @param prose whether it holds a sentence and not a figure
 */
public record Cell(String text, Optional<Verdict> mark, OptionalDouble share, boolean prose) {
    public static Cell of(String text) {
        return new Cell(text, Optional.empty(), OptionalDouble.empty(), false);
    }

    public static Cell marked(Verdict mark, String text) {
        return new Cell(text, Optional.of(mark), OptionalDouble.empty(), false);
    }

    public static Cell withBar(String text, double share) {
        return new Cell(text, Optional.empty(), OptionalDouble.of(share), false);
    }

    public static Cell sentence(String text) {
        return new Cell(text, Optional.empty(), OptionalDouble.empty(), true);
    }

    public static List<Cell> row(String... texts) {
        return Arrays.stream(texts).map(Cell::of).toList();
    }
}
