package dev.conjugate.cli;

import dev.conjugate.core.ImproperException;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: picks the command, and turns every failure into one line and an exit code. */
public final class Main {
    private static final List<Map.Entry<String, Supplier<Subcommand>>> COMMANDS = List.of(
            Map.entry("models", ModelsCommand::new),
            Map.entry("update", UpdateCommand::new),
            Map.entry("sample", SampleCommand::new),
            Map.entry("compare", CompareCommand::new),
            Map.entry("problems", ProblemsCommand::new),
            Map.entry("export", ExportCommand::new),
            Map.entry("check", CheckCommand::new),
            Map.entry("bench", BenchCommand::new),
            Map.entry("validate", ValidateCommand::new));

    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        // No option takes these types, and loading them is slow.
        System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
        System.exit(run(Console.system(), arguments).code);
    }

    /** From the jar's manifest. */
    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    static Exit run(Console console, String... arguments) {
        try {
            return dispatch(console, arguments);
        } catch (ParameterException e) {
            console.complain(explain(e));
        } catch (IllegalArgumentException | ImproperException | ArithmeticException e) {
            console.complain(e.getMessage());
        } catch (SamplingException e) {
            console.complain("the sampler gave up: " + e.getMessage());
            return Exit.INCONCLUSIVE;
        } catch (OutOfMemoryError e) {
            console.complain("this input needs more memory; allow it with, for example, JAVA_OPTS=-Xmx2g");
        } catch (RuntimeException | Error e) {
            console.complain("this is a bug in conjugate " + version() + "; please report it with the lines below");
            e.printStackTrace(console.err());
            return Exit.BUG;
        } finally {
            console.out().flush();
            console.err().flush();
        }
        return Exit.BAD_INPUT;
    }

    private static Exit dispatch(Console console, String... arguments) {
        CommandLine parser = parser(arguments.length == 0 ? "" : arguments[0]);
        List<CommandLine> parsed = parser.parseArgs(arguments).asCommandLineList();
        CommandLine last = parsed.get(parsed.size() - 1);
        var ansi = console.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
        if (parser.isVersionHelpRequested()) {
            console.out().print("conjugate " + version() + "\n");
        } else if (parser.isUsageHelpRequested() || last.isUsageHelpRequested()) {
            last.usage(console.out(), ansi);
        } else if (last.getCommand() instanceof Subcommand command) {
            return command.execute(console, List.of(arguments));
        } else if (last.getCommand() instanceof TopCommand.Completion) {
            console.out().print(AutoComplete.bash(parser.getCommandName(), parser));
        } else {
            parser.usage(console.err(), CommandLine.Help.Ansi.OFF);
            return Exit.BAD_INPUT;
        }
        return Exit.SUCCESS;
    }

    /** Reading a command's annotations is slow, so a run that names its command gets no other. */
    private static CommandLine parser(String first) {
        var named = COMMANDS.stream()
                .filter(command -> command.getKey().equals(first))
                .toList();
        var parser = new CommandLine(
                named.isEmpty() ? new TopCommand() : CommandSpec.create().name("conjugate"));
        (named.isEmpty() ? COMMANDS : named)
                .forEach(command -> parser.addSubcommand(
                        command.getKey(), command.getValue().get()));
        if (named.isEmpty()) {
            parser.addSubcommand(new TopCommand.Completion());
        }
        return parser.setExpandAtFiles(false);
    }

    private static @Nullable String explain(ParameterException misuse) {
        CommandSpec command = misuse.getCommandLine().getCommandSpec();
        if (misuse instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                List<String> options = command.options().stream()
                        .map(OptionSpec::longestName)
                        .sorted()
                        .toList();
                return Wording.unknown("option", word, options).getMessage();
            }
            if (!command.subcommands().isEmpty()) {
                return Wording.unknown("command", word, command.subcommands().keySet())
                        .getMessage();
            }
            return "unexpected argument " + Wording.quote(word) + "; see " + command.qualifiedName() + " --help";
        }
        return misuse.getMessage() + "; see " + command.qualifiedName() + " --help";
    }
}
