package dev.conjugate.cli;

import dev.conjugate.cli.description.ModelsText;
import dev.conjugate.cli.result.ModelsResult;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the models with their hyperparameters, fields and parameters.",
        footer = {"  conjugate models", "  conjugate models normal-gamma --json"})
final class ModelsCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", completionCandidates = ModelNames.class, description = "Default: all of them.")
    List<String> names = new ArrayList<>();

    /** The models of these names, or all if there are none. */
    static List<Model> select(List<String> names) {
        return names.isEmpty()
                ? Catalogue.models()
                : names.stream().distinct().map(Catalogue::named).toList();
    }

    @Override
    Exit execute(Invocation run) {
        show(run, ModelsResult.of(select(names)), ModelsText::of);
        return Exit.SUCCESS;
    }
}
