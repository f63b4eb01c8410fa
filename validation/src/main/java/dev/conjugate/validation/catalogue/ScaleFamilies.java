package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.core.hierarchy.SemiconjugateRegression;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.row.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The families with one unknown scale. A posterior is not of its prior's form, so a belief is that prior and the summary
 * of the data so far. What the {@link Design} holds is left out of its hyperparameters.
 */
final class ScaleFamilies {
    private static final String SCALE_PRIOR = "scalePrior";
    private static final String GROUPS = "groups";
    private static final String DATA = "data";

    private ScaleFamilies() {}

    /** A hierarchy whose mu has a prior of the plain model's family, which may be elicited in the same ways. */
    static <P extends Conjugate<?>, M extends Conjugate<?>> Family<M> hierarchy(
            Class<M> type, Family<P> ofMu, Function<P, M> create, Function<Map<String, ?>, M> restore, TypedScale tau) {
        Map<String, Object> fromDesign = Map.of(SCALE_PRIOR, tau.exact().state());
        return new Family<>(
                type,
                ofMu.names(),
                given -> create.apply(ofMu.create().apply(given)),
                given -> given.names().contains(GROUPS)
                        ? restore.apply(whole(given, fromDesign))
                        : create.apply(ofMu.restore().apply(given)),
                belief -> without(
                        belief,
                        fromDesign,
                        GROUPS,
                        ((Hierarchy<?>) belief).groups().size() > 0),
                given -> given.names().contains(GROUPS)
                        ? summarised(Support.product(Support.REAL, Support.POSITIVE))
                        : Priors.hierarchy(ofMu.density().apply(given), tau.density()),
                ofMu.examples());
    }

    /** Independent Normal coefficients: {@code mean} and {@code sd} set all, and {@code mean[NAME]} and {@code sd[NAME]} one. */
    static Family<SemiconjugateRegression> regression(Design design) {
        TypedScale sigma = design.scalePrior().orElseThrow();
        List<String> coefficients = design.coefficients();
        Function<Hyperparameters, SemiconjugateRegression> create = given -> new SemiconjugateRegression(
                design.predictors(),
                design.hasIntercept(),
                each(given, "mean", coefficients),
                each(given, "sd", coefficients),
                sigma.exact());
        Map<String, Object> fromDesign = Map.of(
                SCALE_PRIOR,
                sigma.exact().state(),
                "predictors",
                design.predictors(),
                "intercept",
                design.hasIntercept());
        return new Family<>(
                SemiconjugateRegression.class,
                List.of("mean", "sd"),
                create,
                given -> given.names().contains(DATA)
                        ? SemiconjugateRegression.restore(whole(given, fromDesign))
                        : create.apply(given),
                belief -> without(belief, fromDesign, DATA, belief.data().count() > 0),
                given -> given.names().contains(DATA)
                        ? summarised(Support.locationsAndSpread(coefficients.size(), Spread.SD))
                        : Priors.coefficientsAndSigma(
                                each(given, "mean", coefficients), each(given, "sd", coefficients), sigma.density()),
                new Family.Examples("mean=1,sd=2", "mean=0,sd=1e6", "mean=-30,sd=0.5", a -> ""));
    }

    /** A hyperparameter for each coefficient: its own if it has one, and else the shared one. */
    static double[] each(Hyperparameters given, String name, List<String> coefficients) {
        given.expect(
                List.of(),
                Stream.of("mean", "sd")
                        .flatMap(each -> Stream.concat(
                                Stream.of(each), coefficients.stream().map(c -> each + "[" + c + "]")))
                        .toArray(String[]::new));
        double[] values = new double[coefficients.size()];
        double[] shared = given.names().contains(name) ? given.vector(name, values.length) : null;
        for (int j = 0; j < values.length; j++) {
            String own = name + "[" + coefficients.get(j) + "]";
            if (given.names().contains(own)) {
                values[j] = given.number(own);
            } else if (shared != null) {
                values[j] = shared[j];
            } else {
                throw new InputException(
                        "the prior lacks " + own + "; give that, or " + name + " for every coefficient");
            }
        }
        return values;
    }

    private static Hyperparameters without(
            Conjugate<?> belief, Map<String, Object> fromDesign, String data, boolean hasData) {
        Map<String, Object> state = new LinkedHashMap<>(belief.state());
        state.keySet().removeAll(fromDesign.keySet());
        if (!hasData) {
            state.remove(data);
        }
        return Hyperparameters.ofState(state);
    }

    private static Map<String, Object> whole(Hyperparameters saved, Map<String, Object> fromDesign) {
        Map<String, Object> state = saved.asState();
        state.putAll(fromDesign);
        return state;
    }

    /** A saved belief holds its earlier rows only as the exact side summarised them, which the samplers must not see. */
    private static Target summarised(Support support) {
        return Target.ofVector(support, unused -> {
            throw new SamplingException(
                    "the samplers need this model's rows themselves, and a saved posterior holds only"
                            + " their summary; give the first prior and all the rows");
        });
    }
}
