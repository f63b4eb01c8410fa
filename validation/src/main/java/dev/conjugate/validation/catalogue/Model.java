package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A model by the names that the command line uses. {@link ModelBuilder} makes one.
 *
 * @param description what one row is, in a few words
 * @param reference the usual non-informative prior, which may be improper
 * @param referenceNumbers the same prior's hyperparameters, written down again for the samplers
 */
public record Model(
        String name,
        String description,
        Schema schema,
        Design design,
        Family<?> family,
        Conjugate<?> reference,
        Hyperparameters referenceNumbers,
        Function<Belief, Data> summary,
        Supplier<RowLikelihood> likelihood,
        BiFunction<Conjugate<?>, Row, List<Prediction>> predictive,
        Simulator simulator,
        Consumer<Regimes> ownRegimes) {

    /** Reduces rows for the samplers, apart from any summary. The likelihood takes the categories, in order, if there are any. */
    record RowLikelihood(Consumer<Row> add, Function<List<String>, Likelihood> likelihood) {}

    /** Draws the outcomes of a row at given parameter values, with no help from {@code core}. */
    @FunctionalInterface
    public interface Simulator {
        double[] outcomes(double[] parameters, Row known, UniformRandomProvider rng);
    }

    /** The names of the hyperparameters; examples of them where the user names them. */
    public List<String> hyperparameters() {
        return family.names();
    }

    public List<Field> fields() {
        return schema.fields();
    }

    /** This model for the user's columns, as {@link Schema.Columns} describes them. Until then it has example ones. */
    public Model withColumns(List<String> names) {
        return schema.columns() == Schema.Columns.FIXED ? this : with(design.withColumns(names));
    }

    /** This regression through the origin. */
    public Model withoutIntercept() {
        if (schema.columns() != Schema.Columns.REGRESSION) {
            throw new InputException(name + " is no regression, and has no intercept");
        }
        return with(design.withoutIntercept());
    }

    /** This model with a prior of its unknown scale, such as {@code half-cauchy,scale=5}. Until then it has an example one. */
    public Model withScalePrior(String text) {
        if (!hasScalePrior()) {
            throw new InputException(name + " is conjugate, and takes no prior of a scale");
        }
        return with(design.withScalePrior(TypedScale.parse(text)));
    }

    /** Whether the model is conjugate only given one scale, which has a prior of its own. */
    public boolean hasScalePrior() {
        return design.scalePrior().isPresent();
    }

    /** The sampler of unweighted draws against which summaries and predictions are checked. */
    public SamplerKind unweightedSampler() {
        // Rejection may refuse a funnel. The exact draws can stand in, as importance sampling confirms their pivots.
        return hasScalePrior() ? SamplerKind.EXACT : SamplerKind.REJECTION;
    }

    private Model with(Design other) {
        return Catalogue.entry(name).model(other);
    }

    /**
     * A proper prior from typed hyperparameters. Beta, Gamma and Normal priors may instead be given as {@code mean} and
     * {@code sd}, or as two quantiles such as {@code q5} and {@code q95}.
     */
    public Prior prior(Map<String, String> hyperparameters) {
        Hyperparameters typed = Hyperparameters.parse(hyperparameters);
        return new Prior(new Belief(this, family.create().apply(typed), Belief.Origin.TYPED), typed);
    }

    public Prior prior(String hyperparameters) {
        return prior(Assignments.parse(hyperparameters));
    }

    public Prior referencePrior() {
        return new Prior(new Belief(this, reference, Belief.Origin.REFERENCE), referenceNumbers);
    }

    /** A saved belief, which may be improper. */
    public Prior restore(Hyperparameters saved, boolean grewFromReference) {
        if (!saved.components().isEmpty()) {
            return Mixtures.restore(this, saved);
        }
        Belief.Origin origin = grewFromReference ? Belief.Origin.GREW_FROM_REFERENCE : Belief.Origin.TYPED;
        return new Prior(new Belief(this, family.restore().apply(saved), origin), saved);
    }

    /** The priors and data on which the suite tries this model. */
    public List<Regime> regimes() {
        return new Regimes(this).all();
    }

    /** A moderate prior and a dozen rows. */
    public Regime ordinary() {
        return regimes().stream().filter(Regime::isOrdinary).findFirst().orElseThrow();
    }

    @Override
    public String toString() {
        return name;
    }
}
