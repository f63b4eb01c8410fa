package dev.conjugate.core.hierarchy;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.value.Value;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Partial pooling: each group has its own parameter, drawn from a population of centre {@code mu} and spread {@code tau}.
 * A belief is the two priors and the data so far. Its answers are computed when first asked for, by any thread.
 *
 * <p>Every law throws an {@link ImproperException} if the belief is improper.
 */
public abstract class Hierarchy<S extends Summary<S>> extends Value implements Conjugate<Grouped<S>>, UnknownScale {
    private static final long serialVersionUID = 1L;

    private final ScalePrior scalePrior;
    private final Grouped<S> groups;

    /** Weak, so that a prior does not keep a whole series of posteriors alive. */
    private transient volatile @Nullable LastUpdate<S> lastUpdate;

    private record LastUpdate<S extends Summary<S>>(Reference<Grouped<S>> data, Reference<Hierarchy<S>> posterior) {}

    Hierarchy(ScalePrior scalePrior, Grouped<S> groups) {
        this.scalePrior = Objects.requireNonNull(scalePrior, "scalePrior");
        this.groups = groups;
    }

    /** The prior of tau. */
    public final ScalePrior scalePrior() {
        return scalePrior;
    }

    /** The data so far. */
    public final Grouped<S> groups() {
        return groups;
    }

    /** The centre of the population. */
    public abstract Continuous mu();

    /** The spread of the population. */
    public abstract Continuous tau();

    /** The parameter of a group that has been seen. */
    public final Continuous group(String label) {
        return group(groups.indexOf(label));
    }

    abstract Continuous group(int index);

    /** The parameter of a group not yet seen. */
    public abstract Continuous newGroup();

    /**
     * The conjugate prior nearest to {@link #newGroup()} in Kullback-Leibler divergence, which has the same expected
     * sufficient statistics. It is empty if one of those is infinite, since every such prior is then infinitely far away.
     */
    public abstract Optional<? extends Conjugate<S>> newGroupPrior();

    /** The estimate from a group's own rows alone; NaN if they say nothing. */
    public final double raw(String label) {
        return raw(groups.get(label));
    }

    abstract double raw(S summary);

    /** The name of the groups' parameter, such as {@code theta}. */
    public abstract String groupParameter();

    /** The hyperparameters of mu by name. */
    abstract Map<String, Object> muState();

    /** The data that would make this belief proper, or nothing if it is. */
    abstract Optional<String> lacking();

    /** The log of the integral of the priors times the likelihood of the data so far, for a proper belief. */
    abstract double logMarginal();

    @Override
    public abstract Hierarchy<S> update(Grouped<S> data);

    /** The same priors with other data. */
    abstract Hierarchy<S> withGroups(Grouped<S> all);

    /** Gives the last posterior again for the same data, so that an update and its evidence share one quadrature. */
    final Hierarchy<S> updated(Grouped<S> data) {
        LastUpdate<S> last = lastUpdate;
        Hierarchy<S> posterior = last != null && last.data.refersTo(data) ? last.posterior.get() : null;
        if (posterior == null) {
            posterior = withGroups(groups.merge(data));
            lastUpdate = new LastUpdate<>(new WeakReference<>(data), new WeakReference<>(posterior));
        }
        return posterior;
    }

    @Override
    public final double logEvidence(Grouped<S> data) {
        requireProper();
        return data.size() == 0 ? 0 : update(data).logMarginal() - (groups.size() == 0 ? 0 : logMarginal());
    }

    @Override
    public final boolean isProper() {
        return lacking().isEmpty();
    }

    final void requireProper() {
        lacking().ifPresent(data -> {
            throw new ImproperException(data);
        });
    }

    /** Always refuses: the summaries do not say which of a group's rows are old. */
    @Override
    public final Hierarchy<S> discount(double keep, Conjugate<Grouped<S>> original) {
        throw new UnsupportedOperationException(
                "a hierarchy cannot forget: a power of its posterior is no hierarchy. Fit the recent rows alone");
    }

    /** Those of mu, tau and then each group. The list computes a marginal whenever it is read, and keeps none. */
    @Override
    public final List<Marginal> marginals() {
        requireProper();
        return new Marginals();
    }

    private final class Marginals extends AbstractList<Marginal> implements RandomAccess {
        @Override
        public Marginal get(int index) {
            return switch (index) {
                case 0 -> Marginal.of("mu", mu());
                case 1 -> Marginal.of("tau", tau());
                default -> Marginal.of(groupParameter() + "[" + groups.labels().get(index - 2) + "]", group(index - 2));
            };
        }

        @Override
        public int size() {
            return groups.size() + 2;
        }
    }

    @Override
    public final int scaleIndex() {
        return 1;
    }

    @Override
    public final Map<String, Object> state() {
        Map<String, Object> state = new LinkedHashMap<>(muState());
        state.put("scalePrior", scalePrior.state());
        state.put("groups", groups.state());
        return Collections.unmodifiableMap(state);
    }
}
