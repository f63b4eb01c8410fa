package dev.conjugate.cli.report;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.description.SuiteText;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.RankPlot;
import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.suite.CaseResult;
import java.util.ArrayList;
import java.util.List;

/** The page of the validation suite. It adds each model's regimes and calibration. */
public final class SuitePage {
    private static final Section GUIDE = new Section(
            "Each model in full",
            new Part.Text(
                    "✓ is PASS, ? is INCONCLUSIVE and ✕ is FAIL. Each regime has its resolution: the shift, in posterior sds, that would be caught nine times in ten."),
            new Part.Text(
                    "The calibration plots show how often a truth drawn from the prior had each rank among the posterior's draws. If the update is right the bars are level, and each ends between the dashed lines 99 times in 100."));

    private SuitePage() {}

    public static Page of(ValidateResult result) {
        List<Section> models = new ArrayList<>(List.of(GUIDE));
        SuiteText.by(CaseResult::model, result.suite().cases())
                .forEach((model, own) -> models.add(section(model, own)));
        Description description = SuiteText.of(result);
        return Page.of("validate", description.conclusion().orElseThrow(), List.of(), List.of(), description, models);
    }

    private static Section section(String model, List<CaseResult> cases) {
        Part regimes = SuiteText.grid("regime", CaseResult::name, cases, own -> {
            Judgement judgement = own.get(0).judgement();
            return Cell.marked(judgement.verdict(), Digits.resolution(judgement.resolution()));
        });
        List<Figure> ranks = cases.stream()
                .flatMap(one -> one.ranks().entrySet().stream())
                .map(entry -> RankPlot.of(entry.getKey(), entry.getValue()))
                .toList();
        return ranks.isEmpty() ? new Section(model, regimes) : new Section(model, regimes, new Gallery(ranks));
    }
}
