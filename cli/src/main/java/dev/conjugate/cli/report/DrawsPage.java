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
import dev.conjugate.cli.result.Simulation;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The page that sets draws beside the exact posterior, for {@code compare} and {@code check}.
 *
 * @param laws the exact law of each parameter, if it has a closed form
 * @param chosen the laws of those to plot, by column
 * @param chainNames empty unless the draws come from files
 */
public record DrawsPage(
        List<Optional<Quantity>> laws, Map<Integer, Quantity> chosen, List<Run> runs, List<String> chainNames) {
    private static final int MOST_PLOTTED = 4;
    /** Enough to tell whose cdfs differ most. Each costs a quantile, which is slow for a mixture. */
    private static final int ROUGH_CELLS = 32;

    private static final Section GUIDE = new Section(
            "How to read this page",
            new Part.Text(
                    "The verdict comes from tests of location, spread, tails and dependence. The plots show one parameter at a time, so a FAIL need not be visible in them. The resolution is the shift, in posterior sds, and the error in an sd, that the tests would catch nine times in ten."),
            new Part.Text(
                    "The band is the Dvoretzky–Kiefer–Wolfowitz bound: for right, independent draws, the curves of all parameters stay wholly inside it at least 99 times in 100. For weights and chains it uses the effective number of draws, and is approximate. It makes no allowance for values rounded in a file."),
            new Part.Text(
                    "The error of right draws wanders around or below the line as it falls. The error of biased draws levels off."));

    /** One sampler's draws. */
    record Run(DrawPlots plots, Histograms histograms) {}

    /** Makes a sampler's draws once more only if they failed. */
    public static Page of(CompareResult result, CompareTallies tallies) {
        List<Optional<Quantity>> laws = result.exact().answer().update().marginals().stream()
                .map(Quantity::of)
                .toList();
        Map<Integer, Quantity> chosen = choose(
                laws,
                result.samplers().stream()
                        .flatMap(trial -> trial.histograms().stream())
                        .toList(),
                MOST_PLOTTED);
        List<Run> runs = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        for (CompareResult.Trial trial : result.samplers()) {
            String name = trial.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + trial.name().substring(1);
            reasons.add(name + ", " + trial.judgement() + ".");
            reasons.addAll(resolution(trial.judgement()));
            trial.simulation().map(Simulation::draws).ifPresent(draws -> {
                // Wrong draws may lie off the axes that were chosen beforehand.
                DrawTally tally = trial.judgement().verdict() == Verdict.FAIL
                        ? draws.reduce(DrawTally.of(draws, chosen, true))
                        : tallies.of(draws);
                runs.add(new Run(
                        new DrawPlots(name, draws, trial.judgement(), tally),
                        trial.histograms().orElseThrow()));
            });
        }
        var page = new DrawsPage(laws, chosen, runs, List.of());
        return page.with("compare · " + result.exact().setting().model().name(), reasons, CompareText.of(result));
    }

    /** Replays the draws once, or twice if it must choose among the parameters. */
    public static Page of(CheckResult result) {
        return of(result, "Your sampler", MOST_PLOTTED)
                .with("check · " + result.subject().title(), List.of(), DrawsText.of(result));
    }

    /** Only the plots, of at most so many parameters. */
    static List<Section> figures(CheckResult result, String name, int parameters) {
        return of(result, name, parameters).plots();
    }

    private static DrawsPage of(CheckResult result, String name, int most) {
        List<Optional<Quantity>> laws = result.parameters().stream()
                .map(checked -> quantity(checked.exact()))
                .toList();
        Draws draws = result.source();
        List<Histograms> rough =
                laws.size() > most ? List.of(draws.reduce(histograms(laws, column -> true, ROUGH_CELLS))) : List.of();
        Map<Integer, Quantity> chosen = choose(laws, rough, most);
        Supplier<Histograms> fine = histograms(laws, chosen::containsKey, Histograms.FINE);
        Supplier<DrawTally> tally =
                DrawTally.of(draws, chosen, result.judgement().verdict() == Verdict.FAIL);
        var pass = draws.reduce(() -> new Accumulator.Both<>(fine.get(), tally.get()));
        var plots = new DrawPlots(name, draws, result.judgement(), pass.second());
        return new DrawsPage(laws, chosen, List.of(new Run(plots, pass.first())), result.chainNames());
    }

    private static Supplier<Histograms> histograms(List<Optional<Quantity>> laws, IntPredicate isWanted, int cells) {
        return Histograms.over(
                IntStream.range(0, laws.size())
                        .mapToObj(
                                p -> laws.get(p).filter(law -> isWanted.test(p)).map(Quantity::law))
                        .toList(),
                cells);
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
        List<Section> plots = runs.isEmpty() ? List.of() : plots();
        return Page.of(command, description.conclusion().orElseThrow(), reasons, plots, description, List.of(GUIDE));
    }

    private List<Section> plots() {
        List<Section> sections = new ArrayList<>();
        if (chosen.size() < laws.size()) {
            String note = chosen.size() + " of the " + Digits.count(laws.size(), "parameter")
                    + ": of those with a closed form, the ones whose cdfs differ most. The verdict covers all.";
            sections.add(new Section("What is plotted", new Part.Text(note)));
        }
        chosen.forEach((parameter, law) -> {
            List<Part> parts = new ArrayList<>();
            for (Run run : runs) {
                CdfGap gap = CdfGap.of(law, run.histograms.of(parameter).orElseThrow());
                parts.add(new Gallery(run.plots.agreement(parameter, gap, runs.size() * laws.size())));
                run.plots.traces(parameter, chainNames).ifPresent(traces -> parts.add(new Gallery(List.of(traces))));
            }
            sections.add(new Section("Parameter " + law.name(), parts));
        });
        runs.stream()
                .flatMap(run -> run.plots.weights().stream())
                .forEach(weights -> sections.add(new Section("Importance weights", new Gallery(List.of(weights)))));
        return sections;
    }

    /** Those furthest from their exact laws, in the order of their columns. */
    private static Map<Integer, Quantity> choose(List<Optional<Quantity>> laws, List<Histograms> runs, int most) {
        Map<Integer, Double> gaps = new TreeMap<>();
        IntStream.range(0, laws.size())
                .forEach(p -> laws.get(p)
                        .ifPresent(law -> gaps.put(
                                p,
                                runs.stream()
                                        .mapToDouble(
                                                run -> CdfGap.of(law, run.of(p).orElseThrow())
                                                        .largest())
                                        .max()
                                        .orElse(0))));
        Map<Integer, Quantity> chosen = new TreeMap<>();
        gaps.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .limit(most)
                .forEach(gap -> chosen.put(gap.getKey(), laws.get(gap.getKey()).orElseThrow()));
        return chosen;
    }
}
