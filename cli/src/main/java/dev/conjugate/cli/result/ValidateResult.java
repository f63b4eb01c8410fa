package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.List;
import java.util.Map;

/** The result of {@code validate}. */
public record ValidateResult(Verdict verdict, double alpha, long seed, List<Tried> cases) {

    /** A {@link CaseResult} under the keys of the JSON. */
    public record Tried(
            String model,
            String name,
            String sampler,
            boolean mustPass,
            @JsonUnwrapped Judgement judgement,
            @JsonIgnore Verdict contribution,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, List<Integer>> ranks) {}

    public static ValidateResult of(SuiteResult suite) {
        List<Tried> cases = suite.cases().stream()
                .map(one -> new Tried(
                        one.model(),
                        one.name(),
                        one.sampler(),
                        one.mustPass(),
                        one.judgement(),
                        one.contribution(),
                        one.ranks()))
                .toList();
        return new ValidateResult(suite.verdict(), suite.alpha(), suite.seed(), cases);
    }
}
