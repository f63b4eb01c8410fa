package dev.conjugate.cli.report.page;

import dev.conjugate.validation.battery.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * A whole report. All of its strings are text, never markup.
 *
 * @param badge the verdict, on the pages that have one
 * @param headline the answer in one line
 * @param reasons the sentences below it
 */
public record Page(
        String title, Optional<Verdict> badge, String headline, List<String> reasons, List<Section> sections) {}
