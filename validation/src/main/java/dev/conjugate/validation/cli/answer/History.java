package dev.conjugate.validation.cli.answer;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a series of runs remembers besides its posteriors.
 *
 * @param original the prior of the first run; empty if a file of format 1 did not record it
 * @param by the column that names the groups, if there are groups and it is known
 * @param applied the data files counted so far
 */
public record History(Optional<Prior> original, Optional<String> by, List<Applied> applied) {
    /** A data file, whose fingerprint changes with its content and its modification time. */
    public record Applied(String file, String fingerprint) {}

    /** The history of a run that groups by this column, which must be the one that earlier runs used. */
    public History groupedBy(String column) {
        String name = Values.clean(column);
        if (by.isPresent() && !by.get().equalsIgnoreCase(name)) {
            throw new InputException("the saved groups are those of the column " + Wording.quote(by.get()) + ", not of "
                    + Wording.quote(name) + "; if the column was renamed, change \"by\" in the prior file");
        }
        return new History(original, Optional.of(name), applied);
    }

    /** Refuses a file that an earlier run has counted. */
    public void requireNew(Applied data) {
        for (Applied earlier : applied) {
            if (earlier.fingerprint.equals(data.fingerprint)) {
                throw new InputException(
                        data.file + " is already in the saved posterior, as " + Wording.quote(earlier.file)
                                + " with the same content and modification time; give --count-again to count its rows twice");
            }
        }
    }

    public History with(Applied data) {
        return new History(
                original, by, Stream.concat(applied.stream(), Stream.of(data)).toList());
    }
}
