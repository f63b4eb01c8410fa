package dev.conjugate.validation.report;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.compare.Comparison;
import dev.conjugate.validation.report.page.Page;
import java.util.List;
import java.util.Optional;

/** The page that sets draws beside the exact posterior. */
record DrawsPage(Judgement judgement) {
    static DrawsPage of(Comparison comparison, double level) {
        return new DrawsPage(comparison.outcomes().stream()
                .map(Comparison.Outcome::judgement)
                .reduce(Judgement::worse)
                .orElseThrow());
    }

    static DrawsPage of(Belief posterior, Optional<Spread> spread, Draws draws, Judgement judgement) {
        return new DrawsPage(judgement);
    }

    Page page() {
        return new Page("conjugate", Optional.of(judgement.verdict()), judgement.reason(), List.of(), List.of());
    }
}
