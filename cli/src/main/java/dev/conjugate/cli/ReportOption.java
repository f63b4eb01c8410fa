package dev.conjugate.cli;

import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.report.Provenance;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --report}. */
final class ReportOption {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    @Option(names = "--report", paramLabel = "FILE.html", description = "Write one self-contained page with plots.")
    @Nullable
    Path path;

    /** A report that is yet to be written; without the option, writing it does nothing. */
    record Pending(Optional<StagedFile> file, List<String> arguments) {
        void write(OptionalLong seed, Function<Provenance, String> page) {
            if (file.isPresent()) {
                String command =
                        arguments.stream().map(ReportOption::quote).collect(Collectors.joining(" ", "conjugate ", ""));
                file.get()
                        .append(page.apply(new Provenance(command, seed, Main.version()))
                                .getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Refuses a file that cannot be written before the work, and not after it. */
    Pending stage(Invocation run, List<Path> inputs) {
        return new Pending(run.outputs().stage("--report", path, inputs), run.arguments());
    }

    /** The word as a shell would need it. */
    private static String quote(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
