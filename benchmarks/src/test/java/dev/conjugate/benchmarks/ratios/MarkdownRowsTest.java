package dev.conjugate.benchmarks.ratios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class MarkdownRowsTest {
    @Test
    void chosenRowsShowTheirRatioOrWhyTheyFailed() {
        var printed = new ByteArrayOutputStream();
        var table = new MarkdownRows(new PrintStream(printed, true, UTF_8), List.of("rats", "wrong"), "Work");
        var contest = new Contest(Timing.of(DoubleStream.of(1, 2, 3)), "C", new Timing(2.8, 0.02));
        table.add("Schools", () -> contest.cells(1));
        table.add("Rats", () -> contest.cells(1.5));
        assertThat(table.exitCode()).isZero();
        table.add("Wrong", () -> {
            Contest.requireAgreement("mu", 1, Double.NaN, 0.1);
            return contest.cells(1);
        });
        table.add("More rats", () -> Contest.againstLimit(contest.ours(), 2.5).cells(1));
        assertThat(table.exitCode()).isOne();
        assertThat(printed.toString(UTF_8).lines().skip(2))
                .containsExactly(
                        "| Rats | 2.00 ± 1.00 | C | 2.80 ± 0.02 | 1.40 | 1.5 (short) |",
                        "| Wrong | failed: mu is 1.0 for us and NaN for the peer |",
                        "| More rats | 2.00 ± 1.00 | A time limit | 2.50 | 1.25 | 1 |");
    }
}
