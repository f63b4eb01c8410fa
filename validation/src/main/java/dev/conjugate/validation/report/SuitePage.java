package dev.conjugate.validation.report;

import dev.conjugate.validation.report.page.Page;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.List;
import java.util.Optional;

/** The page of the validation suite. */
record SuitePage(SuiteResult result) {
    Page page() {
        return new Page(
                "conjugate validate",
                Optional.of(result.verdict()),
                result.cases().size() + " cases",
                List.of(),
                List.of());
    }
}
