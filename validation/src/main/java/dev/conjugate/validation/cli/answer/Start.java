package dev.conjugate.validation.cli.answer;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is believed before this run's data.
 *
 * @param prior that of ungrouped rows, and of any group met for the first time
 * @param groups the saved posteriors of earlier runs, by label
 */
public record Start(Prior prior, Map<String, Belief> groups, History history) {
    /** The start of a new series. */
    public static Start of(Prior prior) {
        return new Start(prior, Map.of(), new History(Optional.of(prior), Optional.empty(), List.of()));
    }

    public Model model() {
        return prior.belief().model();
    }

    /** The categories known so far, which all groups share. */
    public List<String> categories() {
        return groups.values().stream().findFirst().map(Prior::of).orElse(prior).categories();
    }

    /** What forgetting leads back to: the original prior or, if that was not recorded, the reference one. */
    Prior original() {
        return history.original().orElseGet(() -> Prior.reference(model()));
    }

    /** Fades the evidence of earlier runs. */
    public Start discount(double keep) {
        Prior original = original();
        Map<String, Belief> faded = new LinkedHashMap<>();
        groups.forEach((label, saved) -> faded.put(label, saved.discount(keep, original.belief())));
        return new Start(prior.discount(keep, original), faded, history);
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
