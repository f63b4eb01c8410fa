package dev.conjugate.validation.suite;

import dev.conjugate.validation.battery.Verdict;
import java.util.List;

/** The outcomes of all cases, which share the false-alarm level {@code alpha}. */
public record SuiteResult(double alpha, long seed, List<CaseResult> cases) {
    public Verdict verdict() {
        return cases.stream().map(CaseResult::contribution).reduce(Verdict.PASS, Verdict::worse);
    }
}
