package dev.conjugate.validation.report;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.report.page.Page;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The page of one exact posterior. */
record UpdatePage(
        Belief prior, Belief posterior, OptionalDouble logEvidence, List<Prediction> predictions, double level) {
    Page page() {
        return new Page(
                "conjugate update", Optional.empty(), posterior.conjugate().toString(), List.of(), List.of());
    }
}
