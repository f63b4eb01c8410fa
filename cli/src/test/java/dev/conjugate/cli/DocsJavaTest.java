package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Java blocks of each page compile and run as one method. A block marked as an excerpt must be in its file instead. */
class DocsJavaTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK =
            Pattern.compile("(?:<!-- excerpt: (\\S+) -->\\R)?```java\\R(.*?)```", Pattern.DOTALL);
    private static final String IMPORTS = Stream.concat(
                    Stream.of(
                            "java.util",
                            "java.util.function",
                            "java.util.stream",
                            "com.fasterxml.jackson.databind",
                            "org.apache.commons.statistics.distribution"),
                    Stream.of(
                                    "core.hierarchy",
                                    "core.model",
                                    "core.summary",
                                    "core.distribution",
                                    "core.decision",
                                    "core.value",
                                    "sampling",
                                    "sampling.support",
                                    "sampling.draws",
                                    "sampling.model",
                                    "sampling.proposal",
                                    "validation",
                                    "validation.battery",
                                    "validation.problem",
                                    "validation.suite")
                            .map(name -> "dev.conjugate." + name))
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    static List<Path> pagesWithJava() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(path -> path.toString().endsWith(".md")))
                    .filter(page -> BLOCK.matcher(read(page)).find())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void compilesAndRuns(Path page, @TempDir Path folder) throws IOException, ReflectiveOperationException {
        var statements = new StringBuilder();
        for (MatchResult block : BLOCK.matcher(read(page)).results().toList()) {
            if (block.group(1) == null) {
                statements.append(block.group(2));
            } else {
                assertThat(read(ROOT.resolve(block.group(1))).replaceAll("\\s", ""))
                        .contains(block.group(2).replaceAll("\\s", ""));
            }
        }
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                IMPORTS + "public class Page { public static void run() throws Exception {\n" + statements + "}}");
        var messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, "-proc:none", source.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Page").getMethod("run").invoke(null);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
