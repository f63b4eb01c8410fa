package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.SuiteResult;

/** The result of {@code validate}. */
public record ValidateResult(Verdict verdict, @JsonUnwrapped SuiteResult suite) {
    public static ValidateResult of(SuiteResult suite) {
        return new ValidateResult(suite.verdict(), suite);
    }
}
