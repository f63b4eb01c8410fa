package dev.conjugate.validation.named;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Regime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The tiers that come from the catalogue's regimes. */
final class RegimeProblems {
    private RegimeProblems() {}

    static List<NamedProblem> basic() {
        return Catalogue.models().stream()
                .map(model -> new NamedProblem(
                        model.name(),
                        Tier.BASIC,
                        model.description(),
                        Optional.empty(),
                        () -> source(model.ordinary())))
                .toList();
    }

    static List<NamedProblem> edge() {
        return Catalogue.models().stream()
                .flatMap(model -> model.regimes().stream()
                        .filter(regime -> !regime.isOrdinary())
                        .map(regime -> new NamedProblem(
                                folderName(model.name() + " " + regime.name()),
                                Tier.EDGE,
                                regime.name(),
                                Optional.empty(),
                                () -> source(regime))))
                .toList();
    }

    private static Source source(Regime regime) {
        return new ModelSource(regime.prior(), regime.rows(), false, regime.reach() != Regime.Reach.EXTREME);
    }

    /** For example, "gamma-poisson shape 0.05" becomes gamma-poisson-shape-0-05. */
    private static String folderName(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }
}
