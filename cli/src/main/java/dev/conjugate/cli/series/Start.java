package dev.conjugate.cli.series;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What is believed before this run's data.
 *
 * @param stated the prior as it was typed or saved, from which the samplers start
 * @param prior that of ungrouped rows, and of any group met for the first time
 * @param groups the saved posteriors of earlier runs, by stratum and then by label
 */
public record Start(Prior stated, Belief prior, Map<String, Map<String, Belief>> groups, History history) {
    /** The name of the one stratum of a series without {@code --within}. */
    static final String UNDIVIDED = "";

    /** The start of a new series. */
    public static Start of(Prior prior) {
        var history = new History(Optional.empty(), Optional.empty(), prior.belief(), Map.of(), Optional.empty());
        return new Start(prior, prior.belief(), new LinkedHashMap<>(), history);
    }

    public Model model() {
        return prior.model();
    }

    /** Whether earlier runs had groups, even if none of them has any evidence yet. */
    public boolean isGrouped() {
        return !groups.isEmpty() || history.by().isPresent();
    }

    /** The categories known so far, which all groups share. */
    public List<String> categories() {
        return groups.values().stream()
                .flatMap(stratum -> stratum.values().stream())
                .findFirst()
                .orElse(prior)
                .categories();
    }

    /** What forgetting leads back to: the original prior or, if that was not recorded, the reference one. */
    Belief original() {
        return Objects.requireNonNullElse(
                history.originalPrior(), model().referencePrior().belief());
    }

    /** Fades the evidence of earlier runs. The groups are faded in place, as there may be too many to copy. */
    public Start discount(double keep) {
        if (model().hasScalePrior()) {
            throw new InputException("--discount does not apply to " + model()
                    + ", as a faded posterior is not of its form; fit the recent rows alone");
        }
        Belief original = original();
        groups.values().forEach(stratum -> stratum.replaceAll((label, saved) -> saved.discount(keep, original)));
        String note = "forgetting toward the original prior";
        if (history.originalPrior() == null) {
            note = "forgetting toward the reference prior, as the saved file does not record the original one";
        } else if (groups.isEmpty() && original.equals(prior)) {
            note = "nothing to forget yet, as the original prior never fades";
        }
        var faded = new History(
                history.by(),
                history.within(),
                history.originalPrior(),
                history.applied(),
                Optional.of(new History.Discount(keep, note)));
        return new Start(stated, prior.discount(keep, original), groups, faded);
    }
}
