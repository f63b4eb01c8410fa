package dev.conjugate.validation.cli.text;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.cli.answer.Forgetting;
import dev.conjugate.validation.cli.answer.Prior;
import dev.conjugate.validation.cli.answer.Update;
import dev.conjugate.validation.input.DataRead;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first lines of a command's output: the model, what was read, the prior and the posterior. */
public record Preamble(Screen screen) {
    private static final int MOST_VALUES = 12;

    public void print(Update update, DataRead read) {
        print(update, read, Optional.empty());
    }

    void print(Update update, DataRead read, Optional<Forgetting> forgetting) {
        print(update.prior(), read, forgetting);
        screen.label("Posterior").line(describe(update.posterior()));
    }

    void print(Prior prior, DataRead read, Optional<Forgetting> forgetting) {
        Model model = prior.belief().model();
        screen.label("Model").put(Screen.Style.BOLD, model.name()).line(": " + model.description());
        String source = read.file().map(file -> " from " + file.name()).orElse("");
        String totals = read.rows() == 1 ? ": " : ", with totals ";
        screen.label("Data")
                .line(
                        read.rows() == 0
                                ? "no rows" + source
                                : Digits.count(read.rows(), "row")
                                        + source
                                        + (read.totals().isEmpty()
                                                ? ""
                                                : totals + pairs(read.totals(), Digits::plain)));
        read.file().ifPresent(this::printFile);
        printIfAny("Set", pairs(read.constants(), value -> value));
        printIfAny("Defaults", pairs(read.defaults(), Digits::plain));
        forgetting.ifPresent(faded -> screen.label("Discount").line(Digits.plain(faded.keep()) + ", " + faded.note()));
        screen.label("Prior").line(prior.isReference() ? "reference" : describe(prior.belief()));
    }

    /** The hyperparameters in the form that {@code --prior} takes; matrices by their size. */
    static String describe(Belief belief) {
        Map<String, Object> values =
                new LinkedHashMap<>(belief.hyperparameters().asMap());
        if (belief.model().columns() != Model.Columns.FIXED) {
            values.keySet().retainAll(belief.model().hyperparameters());
        }
        return pairs(values, value -> {
            if (value instanceof double[][] matrix) {
                return "[" + matrix.length + " by " + matrix.length + "]";
            }
            return value instanceof double[] vector
                    ? "[" + shortened(Arrays.stream(vector).mapToObj(Digits::plain), vector.length) + "]"
                    : Digits.plain((Double) value);
        });
    }

    private void printFile(DataRead.FileRead file) {
        printIfAny("Columns", pairs(file.columns(), header -> header));
        List<String> unused = new ArrayList<>();
        if (!file.unusedColumns().isEmpty()) {
            unused.add(
                    (file.unusedColumns().size() == 1 ? "column " : "columns ") + Wording.list(file.unusedColumns()));
        }
        if (!file.titleLines().isEmpty()) {
            unused.add(Digits.count(file.titleLines().size(), "line") + " above the header");
        }
        if (file.blankRows() > 0) {
            unused.add(Digits.count(file.blankRows(), "blank row"));
        }
        printIfAny("Not used", String.join("; ", unused));
        if (file.skippedRows() > 0) {
            screen.label("Skipped").line(Digits.count(file.skippedRows(), "row") + " with a missing cell");
        }
    }

    private void printIfAny(String label, String text) {
        if (!text.isEmpty()) {
            screen.label(label).line(text);
        }
    }

    private static <T> String pairs(Map<String, T> values, Function<T, String> show) {
        return shortened(
                values.entrySet().stream().map(pair -> pair.getKey() + "=" + show.apply(pair.getValue())),
                values.size());
    }

    private static String shortened(Stream<String> items, int size) {
        return items.limit(MOST_VALUES).collect(Collectors.joining(", "))
                + (size > MOST_VALUES ? " and " + (size - MOST_VALUES) + " more" : "");
    }
}
