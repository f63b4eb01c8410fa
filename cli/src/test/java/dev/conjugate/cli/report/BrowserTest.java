package dev.conjugate.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the pages in the Chromium on the PATH, wide and at a phone's width. Run it with {@code mvn verify -Pbrowser}. */
@Tag("browser")
class BrowserTest {
    private static final Pattern FINDINGS = Pattern.compile("<pre id=\"findings\">(.*)</pre>", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void everyKindOfPageIsDrawnCleanly() throws Exception {
        Map<String, String> pages = Samples.pages();
        assertThat(inspect(pages)).containsExactly("inspected " + 2 * pages.size());
    }

    @Test
    void inspectionNoticesEachFault() throws Exception {
        String narrowCell = "<p>1,234,<br>567</p>";
        String scrolledCell = "<div class=table><table><tr><td><hr width=2000><td>0.125</table></div>";
        String broken = Samples.groups(2)
                .replace("drawAll();", "")
                .replace("<main>", "<main><i class=hostile></i><hr width=900>" + narrowCell + scrolledCell);
        assertThat(String.join("\n", inspect(Map.of("broken", broken))))
                .contains("undrawn plot", "wider than the window", "label became markup", "Content Security Policy")
                .contains("broken number 1,234,567", "clipped number 0.125");
    }

    /** What inspect.html found, and whatever reached the browser's console. */
    private List<String> inspect(Map<String, String> pages) throws IOException, InterruptedException {
        for (var page : pages.entrySet()) {
            Files.writeString(folder.resolve(page.getKey() + ".html"), page.getValue());
        }
        Path inspector = folder.resolve("inspect.html");
        try (InputStream source = BrowserTest.class.getResourceAsStream("inspect.html")) {
            Files.copy(source, inspector);
        }
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(inspector.toUri() + "?" + String.join(",", pages.keySet()));
        Path output = folder.resolve("output");
        Path log = folder.resolve("log");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(browser.waitFor(3, TimeUnit.MINUTES))
                    .as("Chromium finished")
                    .isTrue();
        } finally {
            browser.destroyForcibly();
        }
        return Stream.concat(
                        FINDINGS.matcher(Files.readString(output))
                                .results()
                                .flatMap(match -> match.group(1).lines()),
                        Files.readAllLines(log).stream().filter(line -> line.contains(":CONSOLE")))
                .toList();
    }
}
