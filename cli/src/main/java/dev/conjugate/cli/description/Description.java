package dev.conjugate.cli.description;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A result in words, which the terminal and the page both show in full.
 *
 * @param setting the model, the data and the prior
 * @param conclusion the verdict and its reason, for the commands that give one
 */
public record Description(List<Part.Fact> setting, List<Section> findings, Optional<Cell> conclusion) {
    /** The whole, in the order of a terminal, where the last line is the easiest to see. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        if (!setting.isEmpty()) {
            parts.add(new Part.Facts(setting));
        }
        findings.forEach(section -> parts.addAll(section.parts()));
        conclusion.ifPresent(sentence -> parts.add(new Part.Text(sentence, false)));
        return parts;
    }
}
