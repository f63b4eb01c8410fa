package dev.conjugate.validation.named;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Regime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The tiers that come from the catalogue's regimes. */
final class RegimeProblems {
    private static final int DIGITS = 4;

    private RegimeProblems() {}

    static List<NamedProblem> basic() {
        return Catalogue.models().stream()
                .map(model -> new NamedProblem(
                        model.name(),
                        Tier.BASIC,
                        model.description(),
                        Optional.empty(),
                        () -> rounded(model.ordinary())))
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

    /** Short numbers are easy to read, and do not depend on the last bits of a JVM's functions. */
    private static Source rounded(Regime regime) {
        return new ModelSource(
                regime.prior(),
                regime.rows().stream()
                        .map(row -> SyntheticData.rounded(row, DIGITS))
                        .toList());
    }

    private static Source source(Regime regime) {
        return new ModelSource(regime.prior(), regime.rows(), false, regime.reach() != Regime.Reach.EXTREME);
    }

    /** For example, "gamma-poisson shape 0.05" becomes gamma-poisson-shape-0-05. */
    private static String folderName(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }
}
