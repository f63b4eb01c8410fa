package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each {@code $ ./conjugate} line of the docs' {@code console} blocks, and finds the lines shown below it in its
 * output, in order. A line of three dots stands for any lines. Files are written to a directory of the page's own.
 */
class DocsCommandsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("^```console\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"])+");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+([eE]-?\\d+)?");
    private static final Set<String> WRITING_OPTIONS = Set.of("--save", "--output", "--csv", "--report");

    @TempDir
    Path written;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(path -> path.toString().endsWith(".md")).sorted().toList().stream())
                    .filter(Files::exists);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsPrintWhatThePageShows(Path page) throws IOException {
        Matcher block = BLOCK.matcher(Files.readString(page).replace("\r\n", "\n"));
        while (block.find()) {
            String[] sessions = block.group(1).replace("\\\n", " ").split("(?m)^\\$ ", -1);
            assertThat(sessions[0])
                    .as("text before the first command of a block")
                    .isEmpty();
            for (String session : List.of(sessions).subList(1, sessions.length)) {
                check(session.lines().toList());
            }
        }
    }

    private void check(List<String> session) throws IOException {
        String command = session.get(0);
        assertThat(command).startsWith("./conjugate ");
        List<String> shown = session.subList(1, session.size());
        Cli run = Cli.run("", arguments(command), false);
        String output = (run.out() + run.err()).replace(written + "/", "").replace(ROOT + "/", "");
        assertThat(run.exit()).as("%s%n%s", command, output).isEqualTo(exitCode(String.join("\n", shown)));
        Iterator<String> printed = output.lines().iterator();
        for (String line : shown) {
            boolean found = line.isBlank() || line.strip().equals("...");
            while (!found && printed.hasNext()) {
                found = isAlike(line, printed.next());
            }
            assertThat(found)
                    .as("%s%nshould print%n%s%nbut printed%n%s", command, line, output)
                    .isTrue();
        }
    }

    /** The words as a shell in the project's root would pass them. */
    private List<String> arguments(String command) throws IOException {
        List<String> arguments = new ArrayList<>();
        String previous = "";
        for (String word : WORD.matcher(command)
                .results()
                .skip(1)
                .map(match -> match.group().replaceAll("['\"]", ""))
                .toList()) {
            if (WRITING_OPTIONS.contains(previous) || Files.isRegularFile(written.resolve(word))) {
                arguments.add(written.resolve(Path.of(word).getFileName()).toString());
            } else if (word.contains("*")) {
                Path pattern = ROOT.resolve(word);
                try (DirectoryStream<Path> matches = Files.newDirectoryStream(
                        pattern.getParent(), pattern.getFileName().toString())) {
                    var sorted = new TreeSet<String>();
                    matches.forEach(match -> sorted.add(match.toString()));
                    arguments.addAll(sorted);
                }
            } else {
                arguments.add(
                        Files.isRegularFile(ROOT.resolve(word))
                                ? ROOT.resolve(word).toString()
                                : word);
            }
            previous = word;
        }
        return arguments;
    }

    private static int exitCode(String shown) {
        Predicate<String> says = start ->
                ("\n" + shown).contains("\n" + start + ": ") || shown.contains("\n  \"verdict\": \"" + start + "\"");
        return says.test("FAIL") ? 1 : says.test("conjugate") ? 2 : says.test("INCONCLUSIVE") ? 3 : 0;
    }

    /** Equal but for spacing and the last digit of a decimal, which may differ between JVMs. */
    private static boolean isAlike(String shown, String printed) {
        UnaryOperator<String> outline = line -> DECIMAL.matcher(line)
                .replaceAll("#")
                .replaceAll("─+", "─")
                .replaceAll("\\s+", " ")
                .strip();
        if (!outline.apply(shown).equals(outline.apply(printed))) {
            return false;
        }
        Iterator<BigDecimal> actual = decimals(printed).iterator();
        return decimals(shown)
                .allMatch(expected -> expected.subtract(actual.next())
                                .abs()
                                .compareTo(expected.ulp().max(expected.abs().movePointLeft(12)))
                        <= 0);
    }

    private static Stream<BigDecimal> decimals(String line) {
        return DECIMAL.matcher(line).results().map(match -> new BigDecimal(match.group()));
    }
}
