package dev.conjugate.cli;

import dev.conjugate.cli.json.ModelsJson;
import dev.conjugate.cli.text.ModelsText;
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
        List<Model> models = select(names);
        show(run, out -> new ModelsJson(out).models(models), screen -> new ModelsText(screen).print(models));
        return Exit.SUCCESS;
    }
}
