package dev.conjugate.cli;

import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.file.Outputs;
import dev.conjugate.cli.render.Json;
import dev.conjugate.cli.render.Screen;
import dev.conjugate.validation.row.InputException;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands have in common: {@code --help}, {@code --json}, and files that appear only if the run succeeds. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100, footerHeading = "%nExamples:%n")
abstract class Subcommand {
    @Option(names = "--json", order = 100, description = "Print one JSON object, and nothing else.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            order = 101,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    abstract Exit execute(Invocation run);

    final Exit execute(Console console, List<String> arguments) {
        try (var outputs = new Outputs()) {
            Exit exit = execute(new Invocation(console, outputs, arguments));
            if (console.out().checkError()) {
                throw new InputException("cannot write to standard output");
            }
            outputs.commit();
            return exit;
        }
    }

    /** Shows the result in the form that was asked for. */
    final <R extends Record> void show(Invocation run, R result, Function<R, Description> describe) {
        if (json) {
            Json.write(run.console().out(), result);
        } else {
            new Screen(run.console().out(), run.console().colour()).print(describe.apply(result));
        }
    }
}
