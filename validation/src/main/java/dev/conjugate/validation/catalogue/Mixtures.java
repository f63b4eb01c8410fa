package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Mixture priors of any model. Their hyperparameters are {@code weights} and {@code components}. If a weight is too small
 * for a double, {@code logWeights} has it.
 */
public final class Mixtures {
    public static final String COMPONENTS = "components";
    private static final String WEIGHTS = "weights";
    private static final String LOG_WEIGHTS = "logWeights";
    private static final double LEAST_PLAIN_WEIGHT = 1e-300;

    private Mixtures() {}

    /** The mixture of typed priors of one model. A reference prior takes the categories of the others. */
    public static Prior of(double[] weights, List<Prior> components) {
        List<String> categories = components.stream()
                .flatMap(component -> component.belief().categories().stream())
                .distinct()
                .toList();
        List<Prior> whole = components.stream()
                .map(component -> component.including(categories))
                .toList();
        List<Hyperparameters> typed = whole.stream().map(Prior::typed).toList();
        return mix(Hyperparameters.of(List.of(WEIGHTS, COMPONENTS), List.of(weights.clone(), typed)), whole);
    }

    static Prior restore(Model model, Hyperparameters saved) {
        saved.expect(List.of(WEIGHTS, COMPONENTS), LOG_WEIGHTS);
        return mix(
                saved,
                saved.components().stream()
                        .map(component -> model.restore(component, false))
                        .toList());
    }

    private static Prior mix(Hyperparameters typed, List<Prior> components) {
        Model model = components.get(0).belief().model();
        if (model.hasScalePrior()) {
            throw new InputException(
                    "only conjugate priors can be mixed, and " + model + " is conjugate only given its scale");
        }
        List<Conjugate<?>> beliefs = components.stream()
                .<Conjugate<?>>map(component -> component.belief().conjugate())
                .toList();
        Conjugate<?> mixture = mix(logWeights(typed), beliefs);
        return new Prior(new Belief(model, mixture, Belief.Origin.TYPED), typed);
    }

    @SuppressWarnings("unchecked") // The mixture refuses components of different classes.
    private static <S extends Summary<S>> Conjugate<S> mix(double[] logWeights, List<?> beliefs) {
        return Mixture.<S, Conjugate<S>>ofLogWeights(logWeights, (List<Conjugate<S>>) beliefs);
    }

    /** The logs of a mixture's weights as they were typed or saved, in the order of its components. */
    public static double[] logWeights(Hyperparameters mixture) {
        Map<String, Object> given = mixture.asMap();
        int size = mixture.components().size();
        if (!(given.get(WEIGHTS) instanceof double[] weights && weights.length == size)) {
            throw new InputException("weights must be a list of one number for each of the " + size + " components");
        }
        return IntStream.range(0, size)
                .mapToDouble(k -> given.containsKey(LOG_WEIGHTS) && weights[k] >= 0 && weights[k] < LEAST_PLAIN_WEIGHT
                        ? mixture.vector(LOG_WEIGHTS, size)[k]
                        : Math.log(Checks.positive("each weight", weights[k])))
                .toArray();
    }

    static Target density(Family<?> family, Hyperparameters typed) {
        return Priors.mixture(
                logWeights(typed),
                typed.components().stream().map(family.density()).toList());
    }

    static Hyperparameters describe(Mixture<?, ?> mixture, List<Belief> components) {
        List<String> names = new ArrayList<>(List.of(WEIGHTS, COMPONENTS));
        List<Object> values = new ArrayList<>(List.of(
                mixture.weights(),
                components.stream().map(Belief::hyperparameters).toList()));
        if (Arrays.stream(mixture.weights()).anyMatch(weight -> weight < LEAST_PLAIN_WEIGHT)) {
            names.add(1, LOG_WEIGHTS);
            values.add(1, mixture.logWeights());
        }
        return Hyperparameters.of(names, values);
    }

    static List<Prediction> predict(Mixture<?, ?> mixture, List<Belief> components, Row known) {
        List<List<Prediction>> all =
                components.stream().map(component -> component.predict(known)).toList();
        return IntStream.range(0, all.get(0).size())
                .mapToObj(outcome -> mixOutcome(
                        mixture.logWeights(),
                        all.stream().map(own -> own.get(outcome)).toList()))
                .toList();
    }

    private static Prediction mixOutcome(double[] logWeights, List<Prediction> parts) {
        String name = parts.get(0).name();
        if (parts.get(0) instanceof Prediction.OfCount) {
            List<Discrete> laws = parts.stream()
                    .map(part -> ((Prediction.OfCount) part).law())
                    .toList();
            return new Prediction.OfCount(name, Discrete.mixture(logWeights, laws));
        }
        var laws = parts.stream().map(part -> ((Prediction.OfReal) part).law()).toList();
        return new Prediction.OfReal(name, ContinuousMixture.of(logWeights, laws));
    }
}
