package dev.conjugate.cli;

import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.report.page.Page;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --report}. */
final class ReportOption {
    @Option(names = "--report", paramLabel = "FILE.html", description = "Write one self-contained page with plots.")
    @Nullable
    Path path;

    private Optional<StagedFile> file = Optional.empty();

    /** Refuses a file that cannot be written before the work, and not after it. */
    void stage(Invocation run, List<Path> inputs) {
        file = run.outputs().stage("--report", path, inputs);
    }

    /** Makes the page only if the option was given. */
    void write(Supplier<Page> page, Provenance origin) {
        file.ifPresent(staged ->
                staged.append(origin.render(page.get(), Main.version()).getBytes(StandardCharsets.UTF_8)));
    }
}
