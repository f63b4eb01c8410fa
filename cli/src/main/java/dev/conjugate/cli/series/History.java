package dev.conjugate.cli.series;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.conjugate.cli.file.Fingerprint;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a series of runs remembers besides its posteriors. The components are keys of the saved file.
 *
 * @param by the column that names the groups, if there are groups and it is known
 * @param originalPrior the prior of the first run; null if a file of format 1 did not record it
 * @param applied the names of the data files counted so far, by their {@link Fingerprint}
 * @param discount what this run forgot
 */
public record History(
        Optional<String> by,
        @Nullable Belief originalPrior,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> applied,
        Optional<Discount> discount) {

    /** The share of the earlier evidence that was kept, and in words what the belief faded toward. */
    public record Discount(double keep, String note) {}

    /** The history of a run that groups by this column, which must be the one that earlier runs used. */
    public History groupedBy(String column) {
        String name = Values.clean(column);
        if (by.isPresent() && !by.get().equalsIgnoreCase(name)) {
            throw new InputException("the saved groups are those of the column " + Wording.quote(by.get()) + ", not of "
                    + Wording.quote(name) + "; if the column was renamed, change \"by\" in the prior file");
        }
        return new History(Optional.of(name), originalPrior, applied, discount);
    }

    /** The history with these data files counted too. A pipe cannot be recognised again, so it is not recorded. */
    public History counting(List<Path> data, boolean mayCountAgain) {
        Map<String, String> files = new LinkedHashMap<>(applied);
        for (Path file : data) {
            Fingerprint.of(file, applied.keySet()).ifPresent(print -> {
                if (!mayCountAgain) {
                    refuseIfCounted(file, print);
                }
                files.putIfAbsent(print.text(), file.toString());
            });
        }
        return new History(by, originalPrior, files, discount);
    }

    private void refuseIfCounted(Path file, Fingerprint print) {
        String same = applied.get(print.text());
        if (same != null) {
            throw new InputException(file + " is already in the saved posterior, as " + Wording.quote(same)
                    + " with the same content and modification time; give --count-again to count its rows twice");
        }
        for (int i = print.starts().size() - 1; i >= 0; i--) {
            Fingerprint.Start start = print.starts().get(i);
            String name = Objects.requireNonNull(applied.get(start.text()));
            // Another day's file may well start with the same row or two.
            boolean isSameName = new File(name).getName().equals(file.toFile().getName());
            if (start.leastLines() > 3 || (isSameName && start.endsLine())) {
                throw new InputException(file + " has grown: its first " + start.bytes()
                        + " bytes are already in the saved posterior, as " + Wording.quote(name)
                        + "; give only the header and the new rows, or --count-again to count the old rows twice");
            }
        }
    }
}
