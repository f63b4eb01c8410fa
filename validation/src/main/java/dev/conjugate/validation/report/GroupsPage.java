package dev.conjugate.validation.report;

import dev.conjugate.core.decision.Goal;
import dev.conjugate.validation.report.page.Page;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The page that ranks groups. */
record GroupsPage(List<Group> groups, double level, Goal goal) {
    Page page() {
        Group best = groups.stream()
                .max(Comparator.comparingDouble(Group::probabilityBest))
                .orElseThrow();
        return new Page(
                "conjugate update", Optional.empty(), best.label() + " is most likely the best", List.of(), List.of());
    }
}
