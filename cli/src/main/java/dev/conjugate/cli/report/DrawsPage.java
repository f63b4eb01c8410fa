package dev.conjugate.cli.report;

import dev.conjugate.cli.description.CompareText;
import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.DrawsText;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.draws.Histograms;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.CdfGap;
import dev.conjugate.cli.report.plot.DrawPlots;
import dev.conjugate.cli.report.plot.DrawTally;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.CompareResult;
import dev.conjugate.cli.result.ExactColumn;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The page that sets draws beside the exact posterior, for {@code compare} and {@code check}.
 *
 * @param laws the exact law of each parameter, if it has a closed form
 * @param chainNames empty unless the draws come from files
 */
public record DrawsPage(List<Optional<Quantity>> laws, List<Run> runs, List<String> chainNames) {
    private static final int MOST_PLOTTED = 4;
    private static final Section GUIDE = new Section(
            "How to read this page",
            new Part.Text(
                    "The verdict comes from tests of location, spread, tails and dependence. The plots show one parameter at a time, so a FAIL need not be visible in them. The resolution is the shift, in posterior sds, and the error in an sd, that the tests would catch nine times in ten."),
            new Part.Text(
                    "The band is the Dvoretzky–Kiefer–Wolfowitz bound: for right, independent draws, the curves of all parameters stay wholly inside it at least 99 times in 100. For weights and chains it uses the effective number of draws, and is approximate. It makes no allowance for values rounded in a file."),
            new Part.Text(
                    "The error of right draws wanders around or below the line as it falls. The error of biased draws levels off."));

    /** One sampler's draws with their judgement, and their tally if that was gathered as they were made. */
    record Run(String name, Judgement judgement, Draws draws, Histograms histograms, Optional<DrawTally> tally) {
        DrawPlots plots(Map<Integer, Quantity> chosen) {
            // Wrong draws may lie off the axes that were chosen beforehand.
            boolean areWrong = judgement.verdict() == Verdict.FAIL;
            return new DrawPlots(
                    name,
                    draws,
                    judgement,
                    tally.filter(gathered -> !areWrong)
                            .orElseGet(() -> draws.reduce(DrawTally.of(draws, chosen, areWrong))));
        }

        CdfGap gap(int parameter, Quantity exact) {
            return CdfGap.of(exact, histograms.of(parameter).orElseThrow());
        }
    }

    /** Makes a sampler's draws once more only if they failed. */
    public static Page of(CompareResult result, CompareTallies tallies) {
        List<Run> runs = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        for (CompareResult.Trial trial : result.samplers()) {
            String name = trial.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + trial.name().substring(1);
            reasons.add(name + ", " + trial.judgement() + ".");
            reasons.addAll(resolution(trial.judgement()));
            trial.simulation()
                    .ifPresent(own -> runs.add(new Run(
                            name,
                            trial.judgement(),
                            own.draws(),
                            trial.histograms().orElseThrow(),
                            tallies.of(own.draws()))));
        }
        var page = new DrawsPage(
                result.exact().answer().update().marginals().stream()
                        .map(Quantity::of)
                        .toList(),
                runs,
                List.of());
        return page.with("compare · " + result.exact().setting().model().name(), reasons, CompareText.of(result));
    }

    /** Replays the draws twice. */
    public static Page of(CheckResult result) {
        return of(result, "Your sampler").with("check · " + result.subject().title(), List.of(), DrawsText.of(result));
    }

    /** Only the plots, of at most so many parameters. */
    static List<Section> figures(CheckResult result, String name, int parameters) {
        return of(result, name).plots(parameters);
    }

    private static DrawsPage of(CheckResult result, String name) {
        List<ExactColumn> exact =
                result.parameters().stream().map(CheckResult.Checked::exact).toList();
        Histograms histograms = result.source()
                .reduce(Histograms.over(exact.stream().map(ExactColumn::law).toList()));
        return new DrawsPage(
                exact.stream().map(DrawsPage::quantity).toList(),
                List.of(new Run(name, result.judgement(), result.source(), histograms, Optional.empty())),
                result.chainNames());
    }

    /** The reason for a PASS already states it. */
    private static List<String> resolution(Judgement judgement) {
        return DrawsText.resolution(judgement)
                .filter(text -> judgement.verdict() != Verdict.PASS)
                .map(text -> "The resolution is " + text + ".")
                .stream()
                .toList();
    }

    private static Optional<Quantity> quantity(ExactColumn column) {
        Interval support = column.support();
        return column.law()
                .map(law -> new Quantity(
                        column.name(), law, support.lower(), support.upper(), column.exactMean(), column.exactSd()));
    }

    private Page with(String command, List<String> reasons, Description description) {
        List<Section> plots = runs.isEmpty() ? List.of() : plots(MOST_PLOTTED);
        return Page.of(command, description.conclusion().orElseThrow(), reasons, plots, description, List.of(GUIDE));
    }

    private List<Section> plots(int most) {
        Map<Integer, Quantity> chosen = chooseParameters(most);
        Map<Run, DrawPlots> plots = new LinkedHashMap<>();
        runs.forEach(run -> plots.put(run, run.plots(chosen)));
        List<Section> sections = new ArrayList<>();
        if (chosen.size() < laws.size()) {
            String note = chosen.size() + " of the " + Digits.count(laws.size(), "parameter")
                    + ": of those with a closed form, the ones whose cdfs differ most. The verdict covers all.";
            sections.add(new Section("What is plotted", new Part.Text(note)));
        }
        chosen.forEach((parameter, law) -> {
            List<Part> parts = new ArrayList<>();
            plots.forEach((run, own) -> {
                parts.add(new Gallery(own.agreement(parameter, run.gap(parameter, law), runs.size() * laws.size())));
                own.traces(parameter, chainNames).ifPresent(traces -> parts.add(new Gallery(List.of(traces))));
            });
            sections.add(new Section("Parameter " + law.name(), parts));
        });
        plots.values().stream()
                .flatMap(own -> own.weights().stream())
                .forEach(weights -> sections.add(new Section("Importance weights", new Gallery(List.of(weights)))));
        return sections;
    }

    /** Those furthest from their exact laws, in the order of their columns. */
    private Map<Integer, Quantity> chooseParameters(int most) {
        Map<Integer, Double> gaps = new TreeMap<>();
        IntStream.range(0, laws.size())
                .forEach(p -> laws.get(p)
                        .ifPresent(law -> runs.forEach(
                                run -> gaps.merge(p, run.gap(p, law).largest(), Math::max))));
        Map<Integer, Quantity> chosen = new TreeMap<>();
        gaps.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .limit(most)
                .forEach(gap -> chosen.put(gap.getKey(), laws.get(gap.getKey()).orElseThrow()));
        return chosen;
    }
}
