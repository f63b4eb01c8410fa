package dev.conjugate.cli.description;

import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.CaseResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the result of {@code validate}: each case that did not pass, and then a table of model by sampler. */
public final class SuiteText {
    private SuiteText() {}

    public static Description of(ValidateResult result) {
        List<CaseResult> cases = result.suite().cases();
        List<CaseResult> others = cases.stream().filter(one -> !passed(one)).toList();
        List<Part> faults = reasons(others.stream().filter(one -> one.contribution() != Verdict.PASS), "");
        List<Part> allowed = reasons(
                others.stream().filter(one -> one.contribution() == Verdict.PASS), " (allowed past the stated limits)");
        String plan = Digits.count(cases.size(), "case") + " with seed "
                + result.suite().seed() + " share a false-alarm level of "
                + Digits.plain(result.suite().alpha());
        String conclusion = (cases.size() - others.size()) + " of " + Digits.count(cases.size(), "case") + " passed"
                + (allowed.isEmpty() ? "" : "; " + allowed.size() + " past the stated limits stayed inconclusive");
        return new Description(
                List.of(new Part.Fact("Suite", plan)),
                List.of(
                        new Section("Cases that had to pass and did not", faults),
                        new Section("Inconclusive past the stated limits, as allowed", allowed),
                        new Section(
                                "Cases passed, by model and sampler",
                                grid("model", CaseResult::model, cases, SuiteText::summary))),
                Optional.of(Cell.marked(result.verdict(), conclusion)));
    }

    /** A table with a row for each key and a column for each sampler. */
    public static Part.Table grid(
            String corner,
            Function<CaseResult, String> key,
            List<CaseResult> cases,
            Function<List<CaseResult>, Cell> cell) {
        Set<String> samplers = by(CaseResult::sampler, cases).keySet();
        List<List<Cell>> rows = new ArrayList<>();
        by(key, cases).forEach((name, ofRow) -> {
            Map<String, List<CaseResult>> own = by(CaseResult::sampler, ofRow);
            List<Cell> row = Cell.row(name);
            samplers.forEach(sampler ->
                    row.add(Optional.ofNullable(own.get(sampler)).map(cell).orElse(Cell.of(Digits.NONE))));
            rows.add(row);
        });
        return new Part.Table(
                1, Stream.concat(Stream.of(corner), samplers.stream()).toList(), rows);
    }

    public static Map<String, List<CaseResult>> by(Function<CaseResult, String> key, List<CaseResult> cases) {
        return cases.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Part> reasons(Stream<CaseResult> cases, String remark) {
        return cases.<Part>map(one -> {
                    String name = one.model() + ", " + one.name() + ", " + one.sampler() + remark;
                    return new Part.Text(
                            Cell.marked(
                                    one.judgement().verdict(),
                                    name + ": " + one.judgement().reason()),
                            false);
                })
                .toList();
    }

    private static Cell summary(List<CaseResult> cases) {
        Verdict verdict = cases.stream().map(CaseResult::contribution).reduce(Verdict.PASS, Verdict::worse);
        return Cell.marked(verdict, cases.stream().filter(SuiteText::passed).count() + "/" + cases.size());
    }

    private static boolean passed(CaseResult one) {
        return one.judgement().verdict() == Verdict.PASS;
    }
}
