package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Past its first rows, a table is decoded in pieces on several threads. */
class LongFilesTest {
    private static final String COUNTS =
            "update beta-binomial --prior alpha=1,beta=1 --json --skip-missing --by g --data";
    private static final String HEADER = "g,successes,trials,note";

    /** Its notes hold line breaks and what looks like rows, so that many pieces start within quotes. */
    private static final class Sample {
        final StringBuilder text;
        final Map<String, Long> successes = new LinkedHashMap<>();
        long trials;
        long lines = 1;
        long missing;

        Sample(String end) {
            var random = new SplittableRandom(1);
            text = new StringBuilder(HEADER + end);
            for (int row = 0; row < 40_000; row++) {
                String group = "g" + random.nextInt(1 + row / 4000);
                int count = random.nextInt(20);
                boolean isMissing = row % 5003 == 0;
                int breaks = row / 10_000 == 2 && row % 4 == 0 ? 6 : 0;
                String note =
                        breaks > 0 ? "\"" + ("g0,1,1," + end).repeat(breaks) + "\"" : row % 7 == 0 ? "5\" disk" : "";
                text.append(String.join(",", group, isMissing ? "NA" : "" + count, "" + (count + 9), note))
                        .append(end);
                lines += 1 + breaks;
                missing += isMissing ? 1 : 0;
                if (!isMissing) {
                    successes.merge(group, (long) count, Long::sum);
                    trials += count + 9;
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyRowCountsOnceAndFaultsHaveTheirLines(String end) {
        var sample = new Sample(end);
        JsonNode result = Cli.piping(sample.text.toString(), COUNTS, "-").json();
        assertThat(result.get("groups").fieldNames()).toIterable().containsExactlyElementsOf(sample.successes.keySet());
        sample.successes.forEach((group, sum) -> assertThat(
                        result.at("/groups/" + group + "/posterior/alpha").asLong())
                .isEqualTo(1 + sum));
        assertThat(result.at("/read/skippedRows").asLong()).isEqualTo(sample.missing);

        String later = ("g0,1,2," + end).repeat(20_000) + "g0,x,2,";
        Cli.piping(sample.text + "g1,3,2," + end + later, COUNTS, "-")
                .wasRefused("line " + (sample.lines + 1) + ", column 'successes'", "at most trials");
    }

    @Test
    void linesThatAreNoRowsAreFoundAmongPlainOnes() {
        var sample = new Sample("\n");
        String line = "line " + (sample.lines + 1);
        String later = "g0,1,2,\n".repeat(20_000);
        Map.of(
                        HEADER,
                        line + ": the header appears again",
                        "g1,1,2",
                        line + ": the row is ragged",
                        "g\1,1,2,",
                        line + ", column 'g'",
                        "g1,1,2,\"",
                        line + ": a quote is never closed")
                .forEach((fault, message) -> Cli.piping(sample.text + fault + "\n" + later, COUNTS, "-")
                        .wasRefused(message));

        long all = sample.successes.values().stream().mapToLong(sum -> sum).sum();
        Cli.piping(sample.text + "Both," + all + "," + sample.trials + ",\n" + ",,,\n".repeat(50_000), COUNTS, "-")
                .wasRefused(line, "'Both' looks like a summary, the sum");
    }

    /** Row i of the file is in group i * i % 7 % 3, with i % 5 successes in 4 trials, or none if 997 divides i. */
    @Test
    void parquetIsReadInBlocksAcrossItsPagesAndRowGroups() {
        Map<String, Long> successes = new LinkedHashMap<>();
        for (long i = 0; i < 70_000; i++) {
            if (i % 997 != 0) {
                successes.merge("g" + i * i % 7 % 3, i % 5, Long::sum);
            }
        }
        Path file = Path.of("src/test/resources/rows/odd/blocks.parquet");
        JsonNode result = Cli.run(COUNTS, file).json();
        assertThat(result.get("groups").fieldNames()).toIterable().containsExactlyElementsOf(successes.keySet());
        successes.forEach((group, sum) -> assertThat(
                        result.at("/groups/" + group + "/posterior/alpha").asLong())
                .isEqualTo(1 + sum));
        Cli.run(COUNTS, file, "--column", "trials=fewer").wasRefused("row 65005, column 'successes'");
    }
}
