package dev.conjugate.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The help and options that come before a command. */
@Command(
        name = "conjugate",
        description = "Exact Bayesian posteriors for conjugate models, and a test that samplers agree with them.%n",
        synopsisSubcommandLabel = "COMMAND",
        usageHelpWidth = 100,
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  conjugate compare beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20",
            "  conjugate update --help",
            "%nExit codes: 0 success or PASS, 1 FAIL, 2 bad usage or input, 3 INCONCLUSIVE, 70 a bug."
        })
final class TopCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help; each command has its own.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Command(
            name = "completion",
            description = "Print a script that completes commands, options and models in bash and zsh.",
            footer = {"%nExamples:", "  source <(conjugate completion)"})
    static final class Completion {
        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help.")
        boolean help;
    }
}
