package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.named.NamedProblem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The result of {@code export}. */
public record ExportResult(@JsonUnwrapped Optional<OwnInput> own, String directory, List<Exported> problems) {
    /** What a problem of the user's own was made from. */
    public record OwnInput(@JsonUnwrapped Setting setting, Belief prior) {}

    public record Exported(String name, String folder) {}

    public static ExportResult of(Optional<OwnInput> own, List<NamedProblem> problems, Path directory) {
        return new ExportResult(
                own,
                directory.toString(),
                problems.stream()
                        .map(problem -> new Exported(
                                problem.name(),
                                directory.resolve(problem.name()).toString()))
                        .toList());
    }
}
