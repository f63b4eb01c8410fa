package dev.conjugate.cli.report;

import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.report.page.Html;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** The page of each command: one HTML file, to be saved as UTF-8, that makes no request. */
public final class Reports {
    private Reports() {}

    /** One posterior, with intervals of mass {@code level}. */
    public static String update(
            Provenance provenance,
            Belief prior,
            Belief posterior,
            OptionalDouble logEvidence,
            List<Prediction> predictions,
            double level) {
        return render(provenance, new UpdatePage(prior, posterior, logEvidence, predictions, level).page());
    }

    /** The ranking of one or more groups, given in any order. */
    public static String groups(Provenance provenance, List<Group> groups, double level, Goal goal) {
        return render(provenance, new GroupsPage(groups, level, goal).page());
    }

    /** Makes each sampler's draws once more. */
    public static String compare(Provenance provenance, Comparison comparison, double level) {
        return render(provenance, DrawsPage.of(comparison, level).page());
    }

    /**
     * Reads the draws twice more.
     *
     * @param spread how the draws state a Normal's spread, if not as the model does
     */
    public static String check(
            Provenance provenance, Belief posterior, Optional<Spread> spread, Draws draws, Judgement judgement) {
        return render(
                provenance, DrawsPage.of(posterior, spread, draws, judgement).page());
    }

    public static String validate(Provenance provenance, SuiteResult result) {
        return render(provenance, new SuitePage(result).page());
    }

    private static String render(Provenance provenance, Page page) {
        Map<String, String> origin = new LinkedHashMap<>();
        origin.put("Command", provenance.command());
        OptionalLong seed = provenance.seed();
        origin.put("Seed", seed.isPresent() ? Long.toString(seed.getAsLong()) : "none needed");
        origin.put("Version", provenance.version());
        return Html.render(page, origin);
    }
}
