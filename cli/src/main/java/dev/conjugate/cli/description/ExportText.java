package dev.conjugate.cli.description;

import dev.conjugate.cli.result.ExportResult;
import java.util.List;
import java.util.Optional;

/** Describes the result of {@code export}. */
public final class ExportText {
    private ExportText() {}

    public static Description of(ExportResult result) {
        String place = result.problems().size() == 1
                ? result.problems().get(0).folder()
                : Digits.count(result.problems().size(), "folder") + " in " + result.directory();
        return new Description(
                result.own()
                        .map(own -> SettingText.of(own.setting(), Optional.empty(), own.prior()))
                        .orElse(List.of()),
                List.of(),
                Optional.of(Cell.of("Wrote problem.json, model.stan, data.json and model.py to " + place)));
    }
}
