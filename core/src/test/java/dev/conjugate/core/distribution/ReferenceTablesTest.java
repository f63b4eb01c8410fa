package dev.conjugate.core.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Every law against mpmath; tabulate.py, beside the tables, writes them. */
class ReferenceTablesTest {
    @Test
    void continuousLaws() throws IOException {
        forEachRow("continuous.csv", (law, v) -> continuous(law, v[0], v[1], v[2], v[3]));
    }

    @Test
    void discreteLaws() throws IOException {
        forEachRow("discrete.csv", (law, v) -> discrete(law, v[0], v[1], v[2], v[3]));
    }

    private static void forEachRow(String table, BiConsumer<String, double[]> check) throws IOException {
        try (var in = ReferenceTablesTest.class.getResourceAsStream(table)) {
            for (String row : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList()) {
                String[] cells = row.split(",", -1);
                double[] values = Arrays.stream(cells)
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                assertAll(row, () -> check.accept(cells[0], values));
            }
        }
    }

    private static void continuous(String text, double x, double logDensity, double logBelow, double logAbove) {
        Continuous law = Laws.continuous(text);
        assertThat(law.logDensity(x)).isCloseTo(logDensity, within(1e-11 * Math.max(1, Math.abs(logDensity))));
        assertLogTail(law.logCumulativeProbability(x), logBelow);
        assertLogTail(law.logSurvivalProbability(x), logAbove);
        double tail = Math.exp(Math.min(logBelow, logAbove));
        if (tail > 1e-300) {
            boolean lower = logBelow < logAbove;
            assertThat(lower ? law.cumulativeProbability(x) : law.survivalProbability(x))
                    .isCloseTo(tail, withinPercentage(1e-8));
            assertThat(lower ? law.tails().quantileBelow(tail) : law.tails().quantileAbove(tail))
                    .isCloseTo(x, withinPercentage(1e-7));
        }
    }

    private static void discrete(String text, double count, double logMass, double logBelow, double logAbove) {
        Discrete law = Laws.discrete(text);
        long k = (long) count;
        assertLogTail(law.logProbability(k), logMass);
        assertLogTail(law.logCumulativeProbability(k), logBelow);
        assertLogTail(law.logSurvivalProbability(k), logAbove);
        if (logBelow > -700 && logMass - logBelow > -15) {
            assertThat(law.quantile(Math.exp(logBelow) - Math.exp(logMass) / 2)).isEqualTo(k);
        }
    }

    /** Ten digits of the probability and of its complement, or twelve of a logarithm far past underflow. */
    private static void assertLogTail(double actual, double expected) {
        double size = Math.abs(expected);
        assertThat(actual).isCloseTo(expected, within(1e-10 * Math.min(1, size) + 1e-12 * size + 1e-300));
    }
}
