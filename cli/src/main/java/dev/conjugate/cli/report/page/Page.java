package dev.conjugate.cli.report.page;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole report. All of its strings are text, never markup.
 *
 * @param headline the answer in one line, with the verdict if there is one
 * @param reasons the sentences below it
 */
public record Page(String title, Cell headline, List<String> reasons, List<Section> sections) {
    /** A page that shows all of a description, with figures before and after its findings. */
    public static Page of(
            String command,
            Cell headline,
            List<String> reasons,
            List<Section> before,
            Description description,
            List<Section> after) {
        List<Section> sections = new ArrayList<>(before);
        sections.addAll(description.findings());
        sections.addAll(after);
        sections.add(new Section("What went in", new Part.Facts(description.setting())));
        sections.removeIf(section -> section.parts().isEmpty());
        return new Page("conjugate " + command, headline, reasons, sections);
    }
}
