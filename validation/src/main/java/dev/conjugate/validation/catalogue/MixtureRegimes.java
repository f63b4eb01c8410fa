package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.List;

/** The mixture priors that the suite tries: one for each form of pivots. The code for mixtures is the same for all models. */
final class MixtureRegimes {
    private MixtureRegimes() {}

    static List<Regime> of(Model model) {
        return switch (model.name()) {
            case "beta-binomial" ->
                List.of(new Regime(
                        "mixture in conflict",
                        mixture(model, 0.8, "alpha=11,beta=32", "alpha=1,beta=1"),
                        rows(model, "successes=13,trials=20"),
                        Regime.Reach.EVERYDAY));
            case "gamma-poisson" ->
                hard("mixture with no data", mixture(model, 0.6, "shape=40,rate=20", "shape=300,rate=30"));
            case "normal-normal" ->
                hard("mixture of far modes", mixture(model, 0.7, "mean=-20,sd=1", "mean=20,sd=0.2"), "x=1,sd=30");
            case "pareto-uniform" ->
                hard("mixture of supports", mixture(model, 0.3, "shape=3,minimum=1", "shape=4,minimum=3"), "x=1.5");
            case "normal-gamma" ->
                hard(
                        "mixture",
                        mixture(model, 0.5, "mean=-2,kappa=9,shape=6,rate=20", "mean=2,kappa=4,shape=9,rate=6"),
                        "x=1");
            default -> List.of();
        };
    }

    private static List<Regime> hard(String name, Prior prior, String... rows) {
        return List.of(new Regime(name, prior, rows(prior.belief().model(), rows), Regime.Reach.HARD));
    }

    private static Prior mixture(Model model, double firstWeight, String first, String second) {
        return Mixtures.of(
                new double[] {firstWeight, 1 - firstWeight}, List.of(model.prior(first), model.prior(second)));
    }

    private static List<Row> rows(Model model, String... rows) {
        return Arrays.stream(rows).map(row -> Row.parse(model.fields(), row)).toList();
    }
}
