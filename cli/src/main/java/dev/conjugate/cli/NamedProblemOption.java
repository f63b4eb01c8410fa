package dev.conjugate.cli;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code --problem}, which takes the place of a model, its prior and its data. */
final class NamedProblemOption {
    private static final String OPTION = "--problem";
    private static final Set<String> ABOUT_FORMAT = Set.of("--encoding", "--delimiter", "--decimal");

    @Option(
            names = OPTION,
            paramLabel = "NAME",
            description = "One of those that 'conjugate problems' lists, in place of MODEL, the prior and the data.")
    @Nullable
    String name;

    /** Supplies an empty MODEL when the option is given, so that the first positional argument is a file. */
    static final class InPlaceOfModel implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature
        public boolean preprocess(
                Stack<String> arguments, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            if (arguments.stream().anyMatch(word -> word.equals(OPTION) || word.startsWith(OPTION + "="))) {
                arguments.push("");
            }
            return false;
        }
    }

    /**
     * The problem, if the option was given.
     *
     * @param replaced the options of a model, which are refused beside it, apart from those about a file's format
     */
    Optional<NamedProblem> find(List<OptionSpec> replaced, List<Path> files) {
        if (name == null) {
            return Optional.empty();
        }
        Stream<String> options = replaced.stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .map(OptionSpec::longestName)
                .filter(option -> !ABOUT_FORMAT.contains(option));
        Stream<String> models =
                files.stream().filter(Files::notExists).map(Path::toString).filter(Catalogue.names()::contains);
        Stream.concat(models, options).findFirst().ifPresent(word -> {
            throw new InputException(OPTION + " brings its own model, prior and data; leave out " + word);
        });
        return Optional.of(ProblemList.named(name));
    }
}
