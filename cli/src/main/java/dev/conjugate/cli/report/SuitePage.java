package dev.conjugate.cli.report;

import dev.conjugate.cli.report.page.Cell;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.page.Section;
import dev.conjugate.cli.report.plot.Digits;
import dev.conjugate.cli.report.plot.RankPlot;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of the validation suite. */
record SuitePage(SuiteResult result) {
    Page page() {
        List<CaseResult> cases = result.cases();
        Map<String, List<CaseResult>> models = by(CaseResult::model, cases);
        List<CaseResult> faults =
                cases.stream().filter(one -> one.contribution() != Verdict.PASS).toList();
        List<CaseResult> excused = cases.stream()
                .filter(one -> one.contribution() != one.judgement().verdict())
                .toList();

        List<Section> sections = new ArrayList<>();
        if (!faults.isEmpty()) {
            sections.add(new Section("Cases that had to pass and did not", reasons(faults)));
        }
        sections.add(
                new Section(
                        "Models and samplers",
                        new Part.Text(
                                "Each cell gives the cases passed, and the coarsest resolution among them: the shift, in posterior sds, that would be caught nine times in ten. ✓ is PASS, ? is INCONCLUSIVE and ✕ is FAIL."),
                        grid("Model", models, SuitePage::summary),
                        new Part.Text(
                                "Below, each model has its regimes and its calibration: how often a truth drawn from the prior had each rank among the posterior's draws. If the update is right the bars are level, and each ends between the dashed lines 99 times in 100.")));
        if (!excused.isEmpty()) {
            sections.add(new Section("Inconclusive at the limits, as allowed", reasons(excused)));
        }
        models.forEach((model, own) -> sections.add(section(model, own)));

        String counts = (cases.size() - faults.size() - excused.size()) + " of " + cases.size() + " cases passed"
                + (excused.isEmpty()
                        ? ""
                        : ", and " + excused.size()
                                + " at the limits of doubles or of the samplers were inconclusive, as they may be")
                + ". If all is right, a run fails by chance with probability at most " + Digits.of(result.alpha())
                + ".";
        String headline = faults.isEmpty()
                ? "Exact and simulated answers agree for "
                        + (models.size() == 1 ? cases.get(0).model() : "all " + models.size() + " models")
                : faults.size() + (faults.size() == 1 ? " case" : " cases") + " did not pass";
        List<String> sentences = Stream.concat(faults.stream().limit(1).map(fault -> fault + "."), Stream.of(counts))
                .toList();
        return new Page("conjugate validate", Optional.of(result.verdict()), headline, sentences, sections);
    }

    private static Section section(String model, List<CaseResult> cases) {
        List<Part> parts = new ArrayList<>();
        parts.add(grid("Regime", by(CaseResult::name, cases), cell -> {
            Judgement judgement = cell.get(0).judgement();
            return Cell.marked(judgement.verdict(), DrawTables.resolution(judgement));
        }));
        List<Figure> ranks = cases.stream()
                .flatMap(one -> one.ranks().entrySet().stream())
                .map(entry -> RankPlot.of(entry.getKey(), entry.getValue()))
                .toList();
        if (!ranks.isEmpty()) {
            parts.add(new Part.Gallery(ranks));
        }
        return new Section(model, parts);
    }

    /** A column per sampler. */
    private static Part.Table grid(
            String corner, Map<String, List<CaseResult>> rows, Function<List<CaseResult>, Cell> cell) {
        List<String> samplers = rows.values().stream()
                .flatMap(List::stream)
                .map(CaseResult::sampler)
                .distinct()
                .toList();
        List<List<Cell>> cells = new ArrayList<>();
        rows.forEach((name, cases) -> {
            Map<String, List<CaseResult>> bySampler = by(CaseResult::sampler, cases);
            cells.add(Stream.concat(
                            Stream.of(Cell.of(name)),
                            samplers.stream()
                                    .map(sampler -> Optional.ofNullable(bySampler.get(sampler))
                                            .map(cell)
                                            .orElse(Cell.of(""))))
                    .toList());
        });
        return new Part.Table(
                Stream.concat(Stream.of(corner), samplers.stream()).toList(), cells);
    }

    private static Cell summary(List<CaseResult> cases) {
        List<Judgement> passed = cases.stream()
                .map(CaseResult::judgement)
                .filter(one -> one.verdict() == Verdict.PASS)
                .toList();
        return Cell.marked(
                cases.stream().map(one -> one.judgement().verdict()).reduce(Verdict.PASS, Verdict::worse),
                passed.size() + "/" + cases.size()
                        + passed.stream()
                                .max(Comparator.comparingDouble(Judgement::resolution))
                                .map(coarsest -> " · " + DrawTables.resolution(coarsest))
                                .orElse(""));
    }

    private static List<Part> reasons(List<CaseResult> cases) {
        return Lists.table(
                List.of("Case", "Verdict", "Reason"),
                cases,
                "cases",
                one -> List.of(
                        Cell.of(one.model() + ", " + one.name() + ", " + one.sampler()),
                        Cell.marked(
                                one.judgement().verdict(),
                                one.judgement().verdict().name()),
                        Cell.sentence(one.judgement().reason())));
    }

    private static Map<String, List<CaseResult>> by(Function<CaseResult, String> key, List<CaseResult> cases) {
        return cases.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
