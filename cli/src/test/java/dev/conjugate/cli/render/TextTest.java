package dev.conjugate.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.SuiteText;
import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.SuiteResult;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "0.374941, 0.0001, 0.3749",
        "1000000000.00012, 0.00003, 1000000000.00012",
        "123456, 200, 123500",
        "-0.00001, 0.01, 0.00",
        "3.14159e-30, 2e-33, 3.142e-30",
        "3.14159e30, 2e27, 3.142e30"
    })
    void aNumberEndsAtTheFirstDigitOfItsError(double value, double error, String shown) {
        assertThat(Digits.of(value, error, 1).show(value)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.50000", "0.99999999, >0.99999", "3.14e-19, 3.1e-19", "0, 0"})
    void aProbabilityIsNotRoundedToCertainty(double probability, String shown) {
        assertThat(Digits.probability(probability)).isEqualTo(shown);
    }

    @Test
    void aLevelKeepsItsDigitsAndARoundNumberIsShort() {
        assertThat(Digits.level(0.999999)).isEqualTo("99.9999%");
        assertThat(Digits.shortest(1.7e9)).isEqualTo("1.7e9");
        assertThat(Digits.shortest(1000000000.5)).isEqualTo("1000000000.5");
    }

    @Test
    void progressShowsOnlyOnALongRunAndIsWipedAfterIt() {
        var terminal = new StringWriter();
        var clock = new AtomicLong();
        try (var progress = new ProgressLine(new PrintWriter(terminal), "sampling", 10, clock::get)) {
            progress.advance(1);
            assertThat(terminal.toString()).isEmpty();
            clock.set(TimeUnit.SECONDS.toNanos(2));
            progress.advance(4);
            assertThat(terminal.toString()).endsWith(" 50%");
        }
        assertThat(terminal.toString()).endsWith(" \r");
    }

    @Test
    void theSuiteListsEachCaseThatDidNotPassBeforeItsTable() {
        var passed = new Judgement(Verdict.PASS, 0.5, 0.01, 0.01, "fine", "location", 9, 9);
        var failed = new Judgement(Verdict.FAIL, 0, 0.01, 0.01, "p is too low", "location", 9, 9);
        var out = new StringWriter();
        new Screen(new PrintWriter(out), false)
                .print(SuiteText.of(ValidateResult.of(new SuiteResult(
                        1e-4,
                        1,
                        List.of(
                                new CaseResult("m", "ordinary", "exact", passed, true, Map.of()),
                                new CaseResult(
                                        "m",
                                        "extreme",
                                        "exact",
                                        Judgement.inconclusive("it underflows"),
                                        false,
                                        Map.of()),
                                new CaseResult("m", "ordinary", "rejection", failed, true, Map.of()))))));
        assertThat(out.toString())
                .containsSubsequence(
                        "FAIL: m, ordinary, rejection: p is too low",
                        "INCONCLUSIVE: m, extreme, exact",
                        "it underflows",
                        "1/2 PASS",
                        "0/1 FAIL",
                        "FAIL: 1 of 3");
    }
}
