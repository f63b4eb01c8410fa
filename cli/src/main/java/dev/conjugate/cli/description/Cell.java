package dev.conjugate.cli.description;

import dev.conjugate.validation.battery.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * A cell of a table, or a sentence.
 *
 * @param mark a verdict to show with the text
 * @param share a fraction that a page shows as a bar beside the text
 */
public record Cell(String text, Optional<Verdict> mark, OptionalDouble share) {
    public static Cell of(String text) {
        return new Cell(text, Optional.empty(), OptionalDouble.empty());
    }

    public static Cell marked(Verdict mark, String text) {
        return new Cell(text, Optional.of(mark), OptionalDouble.empty());
    }

    /** A probability, which a page also shows as a bar. */
    static Cell chance(double probability) {
        return new Cell(Digits.probability(probability), Optional.empty(), OptionalDouble.of(probability));
    }

    /** A row that more cells may be added to. */
    public static List<Cell> row(String... texts) {
        return Arrays.stream(texts).map(Cell::of).collect(Collectors.toCollection(ArrayList::new));
    }
}
