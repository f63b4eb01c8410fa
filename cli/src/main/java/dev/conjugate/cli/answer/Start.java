package dev.conjugate.cli.answer;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is believed before this run's data.
 *
 * @param stated the prior as it was typed or saved, from which the samplers start
 * @param prior that of ungrouped rows, and of any group met for the first time
 * @param groups the saved posteriors of earlier runs, by label
 */
public record Start(Prior stated, Belief prior, Map<String, Belief> groups, History history) {
    /** The start of a new series. */
    public static Start of(Prior prior) {
        return new Start(
                prior, prior.belief(), Map.of(), new History(Optional.of(prior.belief()), Optional.empty(), List.of()));
    }

    public Model model() {
        return prior.model();
    }

    /** The categories known so far, which all groups share. */
    public List<String> categories() {
        return groups.values().stream().findFirst().orElse(prior).categories();
    }

    /** What forgetting leads back to: the original prior or, if that was not recorded, the reference one. */
    Belief original() {
        return history.original().orElseGet(() -> model().referencePrior().belief());
    }

    /** Fades the evidence of earlier runs. */
    public Start discount(double keep) {
        Belief original = original();
        Map<String, Belief> faded = new LinkedHashMap<>();
        groups.forEach((label, saved) -> faded.put(label, saved.discount(keep, original)));
        return new Start(stated, prior.discount(keep, original), faded, history);
    }

    /** Describes {@link #discount}. */
    public Forgetting forgetting(double keep) {
        if (history.original().isEmpty()) {
            return new Forgetting(
                    keep, "forgetting toward the reference prior, as the saved file does not record the original one");
        }
        boolean isFirstRun = groups.isEmpty() && history.original().get().equals(prior);
        return new Forgetting(
                keep,
                isFirstRun
                        ? "nothing to forget yet, as the original prior never fades"
                        : "forgetting toward the original prior");
    }
}
