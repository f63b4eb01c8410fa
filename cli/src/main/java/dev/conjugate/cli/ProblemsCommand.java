package dev.conjugate.cli;

import dev.conjugate.cli.description.ProblemsText;
import dev.conjugate.cli.result.ProblemsResult;
import dev.conjugate.validation.named.ProblemList;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the problems with exact answers that samplers are tried on.",
        footer = {"  conjugate problems", "  conjugate problems hard --json", "  conjugate problems edge"})
final class ProblemsCommand extends Subcommand {
    @Parameters(
            paramLabel = "NAME",
            description = "A problem, or a tier: basic, hard or edge. Default: basic and hard.")
    List<String> names = new ArrayList<>();

    @Override
    Exit execute(Invocation run) {
        show(run, ProblemsResult.of(ProblemList.select(names)), ProblemsText::of);
        return Exit.SUCCESS;
    }
}
