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
 * @param within the column within whose values the groups are compared
 * @param originalPrior the prior of the first run; null if a file of format 1 did not record it
 * @param applied the names of the data files counted so far, by their {@link Fingerprint}
 * @param discount what this run forgot
 */
public record History(
        Optional<String> by,
        Optional<String> within,
        @Nullable Belief originalPrior,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> applied,
        Optional<Discount> discount) {

    /** The share of the earlier evidence that was kept, and in words what the belief faded toward. */
    public record Discount(double keep, String note) {}

    /** The history of a run that groups by this column, which must be the one that earlier runs used. */
    public History groupedBy(String column) {
        return new History(
                Optional.of(sameColumn("groups", "by", by, column)), within, originalPrior, applied, discount);
    }

    /** The same for the column of the strata, which saved groups must have had if and only if this run has it. */
    public History dividedBy(@Nullable String column, boolean hasSavedGroups) {
        if (column == null) {
            if (within.isPresent()) {
                throw new InputException("the saved groups are within the values of the column "
                        + Wording.quote(within.get()) + "; give it as --within, to say where each row belongs");
            }
            return this;
        }
        if (hasSavedGroups && within.isEmpty()) {
            throw new InputException(
                    "the saved groups were counted without --within, and cannot be divided now; leave it out, or start a new series");
        }
        String name = sameColumn("strata", "within", within, column);
        if (by.filter(name::equalsIgnoreCase).isPresent()) {
            throw new InputException("--within must name another column than --by");
        }
        return new History(by, Optional.of(name), originalPrior, applied, discount);
    }

    private static String sameColumn(String what, String key, Optional<String> saved, String column) {
        String name = Values.clean(column);
        if (saved.isPresent() && !saved.get().equalsIgnoreCase(name)) {
            throw new InputException("the saved " + what + " are those of the column " + Wording.quote(saved.get())
                    + ", not of " + Wording.quote(name) + "; if the column was renamed, change \"" + key
                    + "\" in the prior file");
        }
        return name;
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
        return new History(by, within, originalPrior, files, discount);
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
