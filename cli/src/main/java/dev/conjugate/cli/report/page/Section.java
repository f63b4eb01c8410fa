package dev.conjugate.cli.report.page;

import java.util.List;

/** A heading and what stands under it. */
public record Section(String title, List<Part> parts) {
    public Section(String title, Part... parts) {
        this(title, List.of(parts));
    }
}
