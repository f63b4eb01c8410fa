package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher through a link, with stand-ins for Maven and Java that say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path directory;

    private Path project;

    @BeforeEach
    void install() throws IOException {
        project = Files.createDirectories(directory.resolve("my project"));
        Files.createDirectories(project.resolve("core/src/main"));
        script(project.resolve("conjugate"), Files.readString(Path.of("../conjugate")));
        Files.createSymbolicLink(directory.resolve("link"), Path.of("my project/conjugate"));
        Files.createDirectory(directory.resolve("bin"));
        script(directory.resolve("bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\nexit 3\n");
        maven("mkdir -p cli/target && touch cli/target/conjugate-cli.jar");
    }

    @Test
    void buildsOnlyWhenTheJarIsMissingOrStale() throws Exception {
        Cli first = launch();
        assertThat(first.err()).contains("maven ran");
        assertThat(first.out()).doesNotContain("maven ran");
        assertThat(launch().err()).isEmpty();
        Files.setLastModifiedTime(project.resolve("cli/target/conjugate-cli.jar"), FileTime.fromMillis(1000));
        assertThat(launch().err()).contains("maven ran");
    }

    @Test
    void passesOnArgumentsOptionsAndTheExitCode() throws Exception {
        Cli run = launch();
        assertThat(run.out())
                .contains("-Xmx128m\n")
                .endsWith("my project/cli/target/conjugate-cli.jar\ntwo words\n*\n");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void aFailedBuildIsNotTakenForAVerdict() throws Exception {
        maven("exit 1");
        Cli run = launch();
        assertThat(run.exit()).isEqualTo(70);
        assertThat(run.err()).contains("the build failed");
        assertThat(project.resolve("target")).isEmptyDirectory();
    }

    private void maven(String body) throws IOException {
        script(directory.resolve("bin/mvn"), "#!/bin/sh\necho maven ran\n" + body + "\n");
    }

    private static void script(Path path, String text) throws IOException {
        assertThat(Files.writeString(path, text).toFile().setExecutable(true)).isTrue();
    }

    private Cli launch() throws IOException, InterruptedException {
        Path out = directory.resolve("out");
        Path err = directory.resolve("err");
        var builder = new ProcessBuilder(directory.resolve("link").toString(), "two words", "*")
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        directory.toString(),
                        "JAVA_OPTS",
                        "-Xmx128m",
                        "PATH",
                        directory.resolve("bin") + ":" + System.getenv("PATH")));
        return new Cli(builder.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
