package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.core.math.SavedModels;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A weighted mixture of beliefs of one model, which is conjugate too: the data update each component, and multiply its
 * weight by its evidence. Weights are kept as logs, so a component that the data have all but ruled out can still return.
 *
 * @param <M> the model of the components
 */
public final class Mixture<S extends Summary<S>, M extends Conjugate<S>> extends Value implements Conjugate<S> {
    private static final long serialVersionUID = 1L;

    /** Lets thirds be given to six digits. */
    private static final double SUM_TOLERANCE = 1e-5;

    /** Stands for a log weight that overflows, and leaves room to add others to it. */
    private static final double LEAST_LOG_WEIGHT = -1e305;

    private final MixingWeights weights;

    @SuppressWarnings("serial") // an immutable list, which is serialisable
    private final List<M> components;

    private Mixture(double[] logWeights, List<M> components) {
        weights = MixingWeights.of(logWeights, components.size());
        this.components = List.copyOf(components);
    }

    /** A mixture of proper beliefs about the same parameters, with positive weights that sum to 1. */
    public static <S extends Summary<S>, M extends Conjugate<S>> Mixture<S, M> of(
            double[] weights, List<M> components) {
        return ofLogWeights(
                Arrays.stream(weights)
                        .map(weight -> Math.log(Checks.positive("each weight", weight)))
                        .toArray(),
                components);
    }

    /** The same from the logs of the weights, which may be far too small for a double. */
    public static <S extends Summary<S>, M extends Conjugate<S>> Mixture<S, M> ofLogWeights(
            double[] logWeights, List<M> components) {
        var mixture = new Mixture<S, M>(logWeights, components);
        double sum = Arrays.stream(logWeights).map(Math::exp).sum();
        if (!(Math.abs(sum - 1) <= SUM_TOLERANCE)) {
            throw new InvalidValueException("weights", "must sum to 1, but their sum was " + (float) sum);
        }
        for (int k = 0; k < components.size(); k++) {
            requireMixable("component " + (k + 1), components.get(k), components.get(0));
        }
        return mixture;
    }

    private static void requireMixable(String name, Conjugate<?> component, Conjugate<?> first) {
        if (component instanceof Mixture) {
            throw new InvalidValueException(name, "is a mixture itself; list its components instead");
        }
        if (component.getClass() != first.getClass()) {
            throw new InvalidValueException(
                    name, "must be a " + first.getClass().getSimpleName() + " like the first, but was " + component);
        }
        if (!component.isProper()) {
            throw new InvalidValueException(
                    name, "is improper, so it has no evidence by which the data could weigh it against the others");
        }
        if (!parameters(component).equals(parameters(first))) {
            throw new InvalidValueException(
                    name,
                    "must have the parameters of the first, " + parameters(first) + ", in that order, but had "
                            + parameters(component));
        }
    }

    private static List<String> parameters(Conjugate<?> belief) {
        return belief.marginals().stream().map(Marginal::name).toList();
    }

    /** A saved mixture. Its components are rebuilt by their own class's {@code restore}. */
    @JsonCreator
    @SuppressWarnings("unchecked") // The state names the model; the caller's type arguments cannot be checked.
    public static <S extends Summary<S>, M extends Conjugate<S>> Mixture<S, M> restore(Map<String, ?> state) {
        return SavedState.read(state, saved -> {
            String model = saved.name("model");
            return Mixture.<S, M>ofLogWeights(
                    saved.vector("logWeights"),
                    saved.parts("components").stream()
                            .map(part -> (M) SavedModels.restore(Conjugate.class, model, part))
                            .toList());
        });
    }

    /** The probability of each component. One below about 1e-308 is 0 here, but not in {@link #logWeights}. */
    public double[] weights() {
        return Arrays.stream(weights.logs()).map(Math::exp).toArray();
    }

    public double[] logWeights() {
        return weights.logs();
    }

    public List<M> components() {
        return components;
    }

    /** The mixture of a law that each component gives, such as its predictive. */
    public Continuous law(Function<? super M, ? extends Continuous> ofComponent) {
        return ContinuousMixture.of(
                weights.logs(), components.stream().map(ofComponent).toList());
    }

    /** The same for a law of counts. */
    public Discrete countLaw(Function<? super M, ? extends Discrete> ofComponent) {
        return Discrete.mixture(
                weights.logs(), components.stream().map(ofComponent).toList());
    }

    @Override
    public Mixture<S, M> update(S data) {
        double[] evidence =
                components.stream().mapToDouble(each -> each.logEvidence(data)).toArray();
        return reweighted(
                weights,
                evidence,
                components.stream().map(each -> own(each.update(data))).toList());
    }

    @Override
    public double logEvidence(S data) {
        // The weights sum to 1 only to rounding, which would show when there are no rows.
        return weights.logAverage(k -> components.get(k).logEvidence(data)) - weights.logAverage(k -> 0);
    }

    @Override
    public boolean isProper() {
        return true;
    }

    /**
     * The original mixture times the likelihood of all rows so far to the power {@code keep}. So the weights return to the
     * original ones along with the components.
     *
     * @param original the mixture that this one grew from
     * @throws IllegalArgumentException for a model of several parameters, whose joint density the weights would need
     */
    @Override
    public Mixture<S, M> discount(double keep, Conjugate<S> original) {
        if (new Discount(keep).keep() == 1) {
            return this;
        }
        Mixture<S, M> first = Discount.sameModel(this, original);
        if (first.weights.size() != weights.size()) {
            throw new IllegalArgumentException(
                    "the original prior must have " + weights.size() + " components, but had " + first.weights.size());
        }
        if (parameters(components.get(0)).size() > 1) {
            throw new IllegalArgumentException("a mixture can be discounted only if its model has one parameter");
        }
        List<M> faded = IntStream.range(0, weights.size())
                .mapToObj(k -> own(components.get(k).discount(keep, first.components.get(k))))
                .toList();
        // Component by component, this^keep original^(1 - keep) is a multiple of the faded density. Any point gives it.
        double[] logFactors = each(k -> {
            Continuous after = only(faded.get(k));
            double at = Double.isFinite(after.getMean()) ? after.getMean() : after.median();
            double logAfter = after.logDensity(at);
            return keep
                            * (weights.log(k)
                                    - first.weights.log(k)
                                    + (only(components.get(k)).logDensity(at) - logAfter))
                    + (1 - keep) * (only(first.components.get(k)).logDensity(at) - logAfter);
        });
        return reweighted(first.weights, logFactors, faded);
    }

    private static Continuous only(Conjugate<?> belief) {
        return belief.marginals().get(0).law().orElseThrow();
    }

    private Mixture<S, M> reweighted(MixingWeights before, double[] logFactors, List<M> after) {
        // Taking off the largest first keeps the old weights' digits beside huge log factors.
        double top = Arrays.stream(logFactors).max().orElseThrow();
        if (!Double.isFinite(top)) {
            throw new IllegalArgumentException(
                    "the components of the mixture cannot be weighed: their log evidence is beyond the range of a double");
        }
        return new Mixture<>(each(k -> Math.max(LEAST_LOG_WEIGHT, before.log(k) + (logFactors[k] - top))), after);
    }

    private double[] each(IntToDoubleFunction ofComponent) {
        return IntStream.range(0, weights.size()).mapToDouble(ofComponent).toArray();
    }

    @SuppressWarnings("unchecked") // A posterior is of its prior's type.
    private M own(Conjugate<S> later) {
        return (M) later;
    }

    @Override
    public List<Marginal> marginals() {
        List<List<Marginal>> all = components.stream().map(Conjugate::marginals).toList();
        return IntStream.range(0, all.get(0).size())
                .mapToObj(p -> mix(all.stream().map(own -> own.get(p)).toList()))
                .toList();
    }

    private Marginal mix(List<Marginal> parts) {
        List<Continuous> laws =
                parts.stream().flatMap(part -> part.law().stream()).toList();
        return new Marginal(
                parts.get(0).name(),
                weights.mean(k -> parts.get(k).mean()),
                weights.standardDeviation(
                        k -> parts.get(k).mean(), k -> parts.get(k).sd()),
                laws.size() < parts.size()
                        ? Optional.empty()
                        : Optional.of(ContinuousMixture.of(weights.logs(), laws)));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        weights.fill(rng, columns, count, (k, own, size) -> components.get(k).fill(rng, own, size));
    }

    @Override
    public Map<String, Object> state() {
        return stateOf(
                "model",
                SavedModels.nameOf(components.get(0).getClass()),
                "logWeights",
                weights.logs(),
                "components",
                components.stream().map(Conjugate::state).toList());
    }
}
