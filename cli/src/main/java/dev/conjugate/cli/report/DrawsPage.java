package dev.conjugate.cli.report;

import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.page.Section;
import dev.conjugate.cli.report.plot.CdfGap;
import dev.conjugate.cli.report.plot.Digits;
import dev.conjugate.cli.report.plot.DrawPlots;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Belief;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page that sets draws beside the exact posterior, for {@code compare} and {@code check}. */
record DrawsPage(String title, List<ExactColumn> exact, OptionalDouble logEvidence, List<Run> runs, double level) {
    private static final int MOST_PLOTTED = 4;
    private static final double CHECK_LEVEL = 0.95;
    private static final List<Part> GUIDE = Stream.<Part>of(
                    new Part.Text(
                            "The verdict comes from tests of location, spread, tails and dependence. The plots show one parameter at a time, so a FAIL need not be visible in them. The resolution is the shift, in posterior sds, that the tests would catch nine times in ten."),
                    new Part.Text(
                            "The band is the Dvoretzky–Kiefer–Wolfowitz bound: for right, independent draws, the curves of all parameters stay wholly inside it at least 99 times in 100. For weights and chains it uses the effective number of draws, and is approximate. It makes no allowance for values rounded in a file."),
                    new Part.Text(
                            "The error of right draws wanders around or below the line as it falls. The error of biased draws levels off."))
            .toList();

    static DrawsPage of(Comparison comparison, double level) {
        Belief posterior = comparison.problem().exact().posterior();
        return new DrawsPage(
                "conjugate compare · " + posterior.model().name(),
                ExactColumn.of(posterior, Optional.empty()),
                comparison.problem().exact().logEvidence(),
                comparison.outcomes().stream().map(Run::of).toList(),
                level);
    }

    static DrawsPage of(Belief posterior, Optional<Spread> spread, Draws draws, Judgement judgement) {
        List<ExactColumn> exact = ExactColumn.of(posterior, spread);
        return new DrawsPage(
                "conjugate check · " + posterior.model().name(),
                exact,
                OptionalDouble.empty(),
                List.of(Run.of(exact, draws, judgement)),
                CHECK_LEVEL);
    }

    Page page() {
        Verdict verdict = runs.stream().map(run -> run.judgement().verdict()).reduce(Verdict.PASS, Verdict::worse);
        List<Section> sections = new ArrayList<>(plots());
        List<Part> figures = new ArrayList<>(List.of(DrawTables.verdicts(runs)));
        figures.addAll(DrawTables.estimates(exact, logEvidence, runs, level));
        sections.add(new Section("In figures", figures));
        sections.add(new Section("How to read this page", GUIDE));
        List<String> reasons = runs.stream()
                .map(run ->
                        (runs.size() > 1 ? run.name() + " (" + run.judgement().verdict() + "): " : "Reason: ")
                                + run.judgement().reason() + ".")
                .toList();
        return new Page(title, Optional.of(verdict), headline(verdict), reasons, sections);
    }

    private String headline(Verdict verdict) {
        return switch (verdict) {
            case PASS -> (runs.size() > 1 ? "Both samplers" : "The draws") + " agree with the exact posterior";
            case INCONCLUSIVE -> "The draws do not settle whether they are right";
            case FAIL -> (runs.size() > 1 ? "A sampler disagrees" : "The draws disagree") + " with the exact posterior";
        };
    }

    private List<Section> plots() {
        Map<Integer, Quantity> chosen = chooseParameters();
        Map<Run, DrawPlots> plots = new LinkedHashMap<>();
        runs.forEach(run -> run.sample()
                .ifPresent(
                        sample -> plots.put(run, new DrawPlots(run.name(), sample.draws(), run.judgement(), chosen))));
        if (plots.isEmpty()) {
            return List.of();
        }
        List<Section> sections = new ArrayList<>();
        if (chosen.size() < exact.size()) {
            sections.add(
                    new Section(
                            "What is plotted",
                            new Part.Text(
                                    chosen.size() + " of the " + Digits.whole(exact.size())
                                            + " parameters: of those with a closed form, the ones whose cdfs differ most. The verdict covers all.")));
        }
        chosen.forEach((column, law) -> {
            List<Part> parts = new ArrayList<>();
            plots.forEach((run, own) -> {
                parts.add(new Part.Gallery(
                        own.agreement(column, run.gap(column, law).orElseThrow(), runs.size() * exact.size())));
                own.traces(column).ifPresent(traces -> parts.add(new Part.Gallery(List.of(traces))));
            });
            sections.add(new Section("Parameter " + law.name(), parts));
        });
        plots.values()
                .forEach(own -> own.weights()
                        .ifPresent(weights ->
                                sections.add(new Section("Importance weights", new Part.Gallery(List.of(weights))))));
        return sections;
    }

    /** Those furthest from their exact laws, in the order of their columns. */
    private Map<Integer, Quantity> chooseParameters() {
        record Candidate(int column, Quantity law, double gap) {}
        List<Candidate> candidates = new ArrayList<>();
        IntStream.range(0, exact.size())
                .forEach(column -> exact.get(column)
                        .law()
                        .ifPresent(law -> candidates.add(new Candidate(
                                column,
                                law,
                                runs.stream()
                                        .flatMap(run -> run.gap(column, law).stream())
                                        .mapToDouble(CdfGap::largest)
                                        .max()
                                        .orElse(0)))));
        Map<Integer, Quantity> chosen = new TreeMap<>();
        candidates.stream()
                .sorted(Comparator.comparingDouble(Candidate::gap).reversed())
                .limit(MOST_PLOTTED)
                .forEach(candidate -> chosen.put(candidate.column(), candidate.law()));
        return chosen;
    }
}
