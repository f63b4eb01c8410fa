package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** The bench with real processes. Its one run of right draws raises a false alarm with probability 0.001. */
@DisabledOnOs(OS.WINDOWS)
class BenchProgramTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path directory;

    @Test
    void aRightProgramPassesInALongerRoundOfItsOwn() throws URISyntaxException {
        Path kept = directory.resolve("kept");
        JsonNode result = runner("normal-normal --json --keep " + kept, 1, 0.4).json();

        JsonNode problem = result.at("/problems/0");
        assertThat(result.get("verdict").asText()).isEqualTo("PASS");
        assertThat(problem.get("rounds").findValuesAsText("verdict")).containsExactly("INCONCLUSIVE", "PASS");
        assertThat(problem.get("resolution").asDouble()).isLessThanOrEqualTo(0.05);
        assertThat(problem.get("chains").asInt()).isEqualTo(16);
        assertThat(problem.get("clock").asText()).isEqualTo("wall");
        assertThat(problem.at("/parameters/mu/column").asText()).isEqualTo("mu");
        // The mean of the two scores' autocorrelation times is (1.4 / 0.6 + 1.16 / 0.84) / 2.
        assertThat(problem.get("draws").asDouble()
                        / problem.get("effectiveAgainstTruth").asDouble())
                .isBetween(1.5, 2.6);
        assertThat(problem.get("effectivePerSecond").asDouble()).isPositive();
        assertThat(problem.has("effectivePerGradient")).isFalse();
        assertThat(Cli.run("bench --json --from", kept.resolve("round-2"))
                        .json()
                        .at("/problems/0/parameters"))
                .isEqualTo(problem.get("parameters"));
    }

    @Test
    void drawsFivePercentTooWideFailAndArePlotted() throws IOException, URISyntaxException {
        Path page = directory.resolve("page.html");
        Cli run = runner("normal-normal --report " + page, 1.05, 0);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).containsPattern("FAIL: normal-normal: mu is [456](\\.\\d)?% too wide");
        assertThat(run.err()).startsWith("[1/1] normal-normal: round 1, 16 x 1,000 draws\n");
        assertThat(page)
                .content()
                .contains(
                        "Where the draws of normal-normal went wrong", "difference of the cdfs", "Error against cost");
    }

    @Test
    void eachKindOfTroubleEndsOnlyItsOwnProblem() throws Exception {
        Path xml = directory.resolve("bench.xml");
        Cli run =
                script("banana cauchy funnel-10 gamma-poisson beta-binomial normal-normal --json --junit " + xml, """
                echo "$2" > "$0/output"
                case $1 in
                */banana) yes flood | head -c 20000000; printf 'bad \\001 \\357\\277\\276 <&>]]>\\n' >&2; exit 7 ;;
                */cauchy) echo wrote nothing ;;
                */funnel-10) : > "$2/draws.csv" ;;
                */gamma-poisson) echo '{"seconds": "soon"}' > "$2/run.json" ;;
                */beta-binomial) echo '{"skipped": "no bounds"}' > "$2/run.json" ;;
                *) cat; kill -9 $$ ;;
                esac""");

        assertThat(run.exit()).isEqualTo(3);
        List<String> endings = new ArrayList<>();
        Cli.parse(run.out())
                .get("problems")
                .forEach(problem -> endings.add(problem.get("verdict").asText() + " "
                        + problem.get("reason").asText() + " " + problem.path("details")));
        assertThat(endings.get(0))
                .startsWith("ERROR the program exited with code 7")
                .contains("flood", "<&>")
                .hasSizeLessThan(300);
        assertThat(endings.get(1)).isEqualTo("ERROR there is no file of draws in round-1/cauchy [\"wrote nothing\"]");
        assertThat(endings.get(2))
                .startsWith("ERROR round-1/funnel-10/draws.csv")
                .contains("empty");
        assertThat(endings.get(3)).startsWith("ERROR round-1/gamma-poisson/run.json: seconds must be a number");
        assertThat(endings.get(4)).startsWith("SKIPPED no bounds");
        assertThat(endings.get(5)).contains("signal 9");
        assertThat(workFolder()).doesNotExist();
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "errors", "skipped", "failures").map(suite::getAttribute))
                .containsExactly("6", "5", "1", "0");
        assertThat(suite.getTextContent()).contains("bad \\u0001 ? <&>]]>");
    }

    @Test
    void aMissingProgramIsAnErrorAndSkippingEverythingIsNoPass() {
        Cli missing = Cli.run("bench banana cauchy --", directory.resolve("absent"));
        Cli skipping = script("banana", "echo '{\"skipped\": true, \"reason\": \"bent\"}' > \"$2/run.json\"");

        assertThat(List.of(missing.exit(), skipping.exit())).containsOnly(3);
        assertThat(missing.out()).contains("ERROR: banana, cauchy: cannot start ", "absent: No such file");
        assertThat(skipping.out()).contains("SKIPPED: banana: bent", "INCONCLUSIVE: 0 of 1 problem passed");
    }

    /** The orphan's parent is gone before anything can have seen it, and it ignores the polite signal. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aHangIsEndedWithItsChildrenAndOrphans() throws IOException {
        Cli run = script("banana --time-limit 1", """
                (trap '' TERM; sleep 600 & echo $! >> "$0/pids")
                sleep 600 & echo $! $$ | tr ' ' '\\n' >> "$0/pids"
                echo still here; wait""");

        assertThat(run.out())
                .contains("ERROR: banana: the program was still running at the time limit of 1 s\n    still here\n");
        assertAllEnded(3);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void stoppingTheBenchLeavesNoProcessAndNoFile() throws IOException, InterruptedException {
        String script =
                "(sleep 600 & echo $! >> \"$0/pids\"); echo $$ >> \"$0/pids\"; echo \"$2\" > \"$0/output\"; : > \"$0/ready\"; exec sleep 600";
        Path saved = Files.createDirectory(directory.resolve("saved"));
        Process bench = new ProcessBuilder(
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "bench",
                        "banana",
                        "cauchy",
                        "--quiet",
                        "--save",
                        saved + "/run.json",
                        "--",
                        "sh",
                        "-c",
                        script,
                        directory.toString())
                .redirectErrorStream(true)
                .start();
        while (Files.notExists(directory.resolve("ready"))) {
            assertThat(bench.isAlive()).isTrue();
            Thread.sleep(20);
        }
        bench.toHandle().destroy();

        assertThat(bench.getInputStream()).isEmpty();
        assertThat(bench.waitFor()).isEqualTo(143);
        assertAllEnded(2);
        assertThat(workFolder()).doesNotExist();
        assertThat(saved).isEmptyDirectory();
    }

    /** One that has ended may stay listed until it is reaped, but it then has no command. */
    private void assertAllEnded(int count) throws IOException {
        assertThat(Files.readAllLines(directory.resolve("pids")))
                .hasSize(count)
                .allSatisfy(pid -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(process -> process.info().command()))
                        .isEmpty());
    }

    private Path workFolder() throws IOException {
        return Path.of(Files.readString(directory.resolve("output")).strip())
                .getParent()
                .getParent();
    }

    /** The script gets this test's directory as $0. */
    private Cli script(String options, String script) {
        return Cli.run("bench " + options + " -- sh -c", script, directory);
    }

    private static Cli runner(String options, double width, double rho) throws URISyntaxException {
        Path classes = Path.of(NormalRunner.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return Cli.run(
                "bench " + options + " --",
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes,
                NormalRunner.class.getName(),
                width,
                rho);
    }
}
