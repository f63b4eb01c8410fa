package dev.conjugate.cli;

import dev.conjugate.cli.description.ExportText;
import dev.conjugate.cli.export.ModelData;
import dev.conjugate.cli.export.NumberedLabels;
import dev.conjugate.cli.export.ProblemFolder;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.result.ExportResult;
import dev.conjugate.cli.result.Setting;
import dev.conjugate.cli.series.Start;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Write a folder for each problem, with its exact answer and its density in Stan and Python.",
        preprocessor = ExportCommand.FolderFirst.class,
        customSynopsis = {"conjugate export DIR [NAME...]", "       conjugate export DIR MODEL --prior ... [OPTIONS]"},
        footer = {
            "  conjugate export problems",
            "  conjugate export problems funnel-10 edge",
            "  conjugate export problems gamma-poisson --prior shape=3,rate=5 --data counts.csv --name counts"
        })
final class ExportCommand extends Subcommand {
    @Spec
    CommandSpec command = CommandSpec.create();

    @Parameters(index = "1", paramLabel = "DIR", description = "Where the folders go. It is made if need be.")
    Path directory = Path.of("");

    @Parameters(
            index = "2..*",
            paramLabel = "NAME",
            description = "A problem, or a tier: basic, hard or edge. Default: basic and hard.")
    List<String> names = new ArrayList<>();

    @Mixin
    ProblemOptions own = new ProblemOptions();

    @Option(names = "--name", paramLabel = "FOLDER", description = "Of a problem of your own. Default: my-MODEL.")
    @Nullable
    String ownName;

    /** The shared options expect MODEL first. Here it follows DIR, so an empty one keeps its place. */
    static final class FolderFirst implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature
        public boolean preprocess(
                Stack<String> arguments, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            arguments.push("");
            return false;
        }
    }

    @Override
    Exit execute(Invocation run) {
        Optional<String> ownOption = command.options().stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .map(OptionSpec::longestName)
                .filter(option -> !option.equals("--json"))
                .findFirst();
        if (ownOption.isPresent() && names.size() != 1) {
            throw new InputException(ownOption.get() + " is for a problem of your own; give DIR and then one MODEL");
        }
        ExportResult result =
                ownOption.isPresent() ? exportOwn(run) : export(ProblemList.select(names), Optional.empty());
        show(run, result, ExportText::of);
        return Exit.SUCCESS;
    }

    private ExportResult exportOwn(Invocation run) {
        own.prior.name = names.get(0);
        Start start = own.singleStart();
        ModelData.requireStatable(start.prior());
        String name = folderName();
        // The summary refuses an impossible row while the reader can still say where it stands.
        Data summary = start.prior().newData();
        List<Row> rows = new ArrayList<>();
        DataRead read = own.data.source(start, run.console()).read((group, row) -> {
            summary.add(row);
            rows.add(row.copy());
        });
        NamedProblem problem = NamedProblem.own(name, start.stated(), NumberedLabels.inOrder(rows));
        NumberedLabels.requireOrder(problem);
        return export(
                List.of(problem),
                Optional.of(new ExportResult.OwnInput(Setting.of(start.prior(), read), start.prior())));
    }

    private String folderName() {
        String name = Objects.requireNonNullElse(ownName, "my-" + own.prior.name);
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*")) {
            throw new InputException("--name must be a plain name for a folder, but was " + Wording.quote(name));
        }
        if (ProblemList.find(name).isPresent()) {
            throw new InputException("--name " + name + " belongs to a listed problem; choose another");
        }
        return name;
    }

    /** Nothing is written until every folder is ready. */
    private ExportResult export(List<NamedProblem> problems, Optional<ExportResult.OwnInput> input) {
        List<ProblemFolder> folders = problems.stream()
                .map(problem -> ProblemFolder.prepare(problem, directory.resolve(problem.name())))
                .toList();
        folders.forEach(ProblemFolder::write);
        return ExportResult.of(input, problems, directory);
    }
}
