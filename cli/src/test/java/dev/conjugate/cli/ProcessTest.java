package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What shows only in a process of its own: locks, descriptors and the heap's limit. */
@DisabledOnOs(OS.WINDOWS)
class ProcessTest {
    @TempDir
    Path directory;

    @Test
    void runsThatContinueOneFileTakeTurns() throws Exception {
        Path saved = directory.resolve("s.json");
        Cli.run("update gamma-poisson --prior shape=1,rate=1 --save", saved).succeeded();
        List<Process> runs = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            runs.add(conjugate("update gamma-poisson --data - --prior-file s.json --save s.json")
                    .start());
        }
        // No run gets its rows until all have staged their output, so without turns all would read the same prior.
        while (directory.toFile().list((folder, name) -> name.endsWith(".part")).length < runs.size()) {
            assertThat(runs).allMatch(Process::isAlive);
            Thread.sleep(20);
        }
        for (Process run : runs) {
            try (var rows = run.getOutputStream()) {
                rows.write("count\n10\n".getBytes(StandardCharsets.UTF_8));
            }
        }
        for (Process run : runs) {
            assertThat(run.waitFor()).isZero();
        }
        assertThat(Cli.parse(Files.readString(saved)).get("posterior"))
                .isEqualTo(Cli.parse("{\"shape\": 41, \"rate\": 5}"));
        assertThat(directory.toFile().list()).containsExactly("s.json");
    }

    @Test
    void writingToStandardOutputAddsToALog() throws Exception {
        Path log = Files.writeString(directory.resolve("log"), "earlier\n");
        Process run = conjugate("sample gamma-poisson --prior shape=1,rate=1 --draws 3 --output /dev/stdout")
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
        assertThat(run.waitFor()).isZero();
        assertThat(log).content().startsWith("earlier\n").contains("Sampler", "\nlambda\n");
    }

    @Test
    @Tag("long")
    void groupsThatWereSavedInASmallHeapContinueInIt() throws IOException, InterruptedException {
        // A quarter of 250,000 groups in a quarter of 128 MB, and a little for what every run needs.
        writeArms(62_500);
        String update = "update beta-binomial --data arms.csv --by arm --save s.json ";
        for (String prior : List.of("--prior alpha=1,beta=1", "--prior-file s.json --count-again --discount 0.9")) {
            assertThat(conjugate(update + prior).start().waitFor()).isZero();
        }
    }

    @Test
    void groupsThatWaitForASlowReaderFitInASmallHeapOnManyCores() throws Exception {
        writeArms(24_000);
        var builder = conjugate("update beta-binomial --prior alpha=1,beta=1 --data arms.csv --by arm --json");
        builder.command().addAll(1, List.of("-XX:ActiveProcessorCount=32", "-XX:TieredStopAtLevel=1"));
        Process run = builder.redirectOutput(Redirect.PIPE).start();

        try (var out = run.getInputStream()) {
            assertThat(out.read()).isEqualTo('{');
            Thread.sleep(1000);
            out.transferTo(OutputStream.nullOutputStream());
        }
        assertThat(run.waitFor()).isZero();
    }

    @Test
    @Tag("long")
    void drawsOfManyThreadsFitInASmallHeap() throws Exception {
        String sample = "sample beta-binomial --prior alpha=1,beta=1 --draws 4e6 --output ";
        assertThat(conjugate(sample + "many.csv --threads 32").start().waitFor())
                .isZero();
        assertThat(conjugate(sample + "one.csv --threads 1").start().waitFor()).isZero();

        assertThat(Files.mismatch(directory.resolve("many.csv"), directory.resolve("one.csv")))
                .isEqualTo(-1);
    }

    private void writeArms(int arms) throws IOException {
        Files.writeString(
                directory.resolve("arms.csv"),
                IntStream.range(0, arms)
                        .mapToObj(arm -> "arm" + arm + "," + arm % 7 + ",10\n")
                        .collect(Collectors.joining("", "arm,successes,trials\n", "")));
    }

    private ProcessBuilder conjugate(String words) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(List.of(
                java,
                "-Xmx36m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(words.split(" ", -1)));
        return new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
    }
}
