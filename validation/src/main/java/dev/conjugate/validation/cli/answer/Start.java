package dev.conjugate.validation.cli.answer;

import dev.conjugate.validation.catalogue.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is believed before this run's data.
 *
 * @param prior that of ungrouped rows, and of any group met for the first time
 * @param groups the saved posteriors of earlier runs, by label
 */
public record Start(Prior prior, Map<String, Prior> groups) {
    public static Start of(Prior prior) {
        return new Start(prior, Map.of());
    }

    public Model model() {
        return prior.belief().model();
    }

    /** The categories known so far, which all groups share. */
    public List<String> categories() {
        return groups.values().stream().findFirst().orElse(prior).categories();
    }

    /** Fades the old evidence. A group that is yet to appear has none, so its prior stays. */
    public Start discount(double keep) {
        if (groups.isEmpty()) {
            return of(prior.discount(keep));
        }
        Map<String, Prior> faded = new LinkedHashMap<>();
        groups.forEach((label, saved) -> faded.put(label, saved.discount(keep)));
        return new Start(prior, faded);
    }
}
