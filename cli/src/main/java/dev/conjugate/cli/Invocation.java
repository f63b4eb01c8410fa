package dev.conjugate.cli;

import dev.conjugate.cli.file.Outputs;
import java.util.List;

/**
 * One run of a command.
 *
 * @param arguments as typed
 */
record Invocation(Console console, Outputs outputs, List<String> arguments) {}
