package dev.conjugate.cli.text;

import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result of {@code validate}: each case that did not pass, and then a table of model by sampler. */
public record SuiteText(Screen screen) {
    public void print(SuiteResult result) {
        List<CaseResult> cases = result.cases();
        screen.line(Digits.count(cases.size(), "case") + " with seed " + result.seed()
                + " share a false-alarm level of " + Digits.plain(result.alpha()));
        List<CaseResult> others =
                cases.stream().filter(finished -> !passed(finished)).toList();
        for (CaseResult other : others) {
            screen.line();
            screen.put(other.judgement().verdict())
                    .line(" " + other.model() + ", " + other.name() + ", " + other.sampler()
                            + (other.contribution() == Verdict.PASS ? " (allowed past the stated limits)" : ""));
            screen.line("  " + other.judgement().reason());
        }
        printTable(cases);
        screen.line();
        long allowed = others.stream()
                .filter(other -> other.contribution() == Verdict.PASS)
                .count();
        screen.put(result.verdict())
                .line(": " + (cases.size() - others.size()) + " of " + Digits.count(cases.size(), "case") + " passed"
                        + (allowed > 0 ? "; " + allowed + " past the stated limits stayed inconclusive" : ""));
    }

    private void printTable(List<CaseResult> cases) {
        List<String> samplers =
                cases.stream().map(CaseResult::sampler).distinct().toList();
        var table = new TextTable(
                1, Stream.concat(Stream.of("model"), samplers.stream()).toList());
        cases.stream()
                .collect(Collectors.groupingBy(CaseResult::model, LinkedHashMap::new, Collectors.toList()))
                .forEach((model, own) -> table.add(Stream.concat(
                                Stream.of(model), samplers.stream().map(sampler -> cell(own, sampler)))
                        .toList()));
        table.print(screen);
    }

    private static String cell(List<CaseResult> ofModel, String sampler) {
        List<CaseResult> cases = ofModel.stream()
                .filter(finished -> finished.sampler().equals(sampler))
                .toList();
        Verdict verdict = cases.stream().map(CaseResult::contribution).reduce(Verdict.PASS, Verdict::worse);
        return cases.isEmpty()
                ? Digits.NONE
                : cases.stream().filter(SuiteText::passed).count() + "/" + cases.size() + " " + verdict;
    }

    private static boolean passed(CaseResult finished) {
        return finished.judgement().verdict() == Verdict.PASS;
    }
}
