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

    /** A report that is yet to be written; without the option, writing it does nothing. */
    record Pending(Optional<StagedFile> file) {
        void write(Supplier<Page> page, Provenance origin) {
            file.ifPresent(staged ->
                    staged.append(origin.render(page.get(), Main.version()).getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** Refuses a file that cannot be written before the work, and not after it. */
    Pending stage(Invocation run, List<Path> inputs) {
        return new Pending(run.outputs().stage("--report", path, inputs));
    }
}
