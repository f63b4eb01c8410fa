package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Dirichlet;
import dev.conjugate.core.distribution.DirichletMultinomialLaw;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/** The probabilities of named categories, with p ~ Dirichlet(concentrations). Each draw adds 1 to its category. */
public final class DirichletMultinomial extends Value implements Conjugate<Tally> {
    private static final long serialVersionUID = 1L;

    private static final double REFERENCE_CONCENTRATION = 0.5;

    private final List<String> categories;
    private final double[] concentrations;

    /** There are two or more categories, all different. */
    public DirichletMultinomial(List<String> categories, double... concentrations) {
        this(categories, concentrations, 2);
    }

    private DirichletMultinomial(List<String> categories, double[] concentrations, int least) {
        this.categories = Checks.distinct("categories", categories, least);
        if (concentrations.length != categories.size()) {
            throw new IllegalArgumentException("there must be one concentration for each of the " + categories.size()
                    + " categories, but there were " + concentrations.length);
        }
        this.concentrations = concentrations.clone();
        for (int k = 0; k < concentrations.length; k++) {
            Checks.positive(this.categories.get(k), concentrations[k]);
        }
        Checks.finite(
                "the sum of the concentrations", Arrays.stream(concentrations).sum());
    }

    /** Concentration 1/2 for each category. With fewer than two it is improper, until {@link #including} adds more. */
    public static DirichletMultinomial reference(List<String> categories) {
        return restore(List.of()).including(categories);
    }

    /** A saved belief, which may have fewer than two categories. */
    public static DirichletMultinomial restore(List<String> categories, double... concentrations) {
        return new DirichletMultinomial(categories, concentrations, 0);
    }

    @JsonCreator
    public static DirichletMultinomial restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.names("categories"), s.vector("concentrations")));
    }

    /**
     * Appends, at concentration 1/2, those of the categories that are new. For a belief that grew from the reference
     * prior, the result is what it would have been had they been listed from the start.
     */
    public DirichletMultinomial including(List<String> more) {
        List<String> all =
                Stream.concat(categories.stream(), more.stream()).distinct().toList();
        double[] extended = Arrays.copyOf(concentrations, all.size());
        Arrays.fill(extended, concentrations.length, extended.length, REFERENCE_CONCENTRATION);
        return restore(all, extended);
    }

    public List<String> categories() {
        return categories;
    }

    public double[] concentrations() {
        return concentrations.clone();
    }

    /** The joint law of the probabilities. */
    public Dirichlet p() {
        requireProper();
        return Dirichlet.of(concentrations);
    }

    /** The law of one category's probability. */
    public Beta p(String category) {
        return p().marginal(categories.indexOf(requireKnown(category, known())));
    }

    /** The counts in so many further draws, in the order of {@link #categories()}. */
    public DirichletMultinomialLaw predictive(long count) {
        requireProper();
        return DirichletMultinomialLaw.of(count, concentrations);
    }

    @Override
    public DirichletMultinomial update(Tally data) {
        long[] counts = counts(data);
        double[] updated = new double[counts.length];
        Arrays.setAll(updated, k -> concentrations[k] + counts[k]);
        return restore(categories, updated);
    }

    /** The evidence is that of the sequence of draws, so it has no multinomial coefficient. */
    @Override
    public double logEvidence(Tally data) {
        requireProper();
        return data.peakLogLikelihood() + Evidence.ofShares(concentrations, counts(data));
    }

    @Override
    public boolean isProper() {
        return categories.size() > 1;
    }

    /** A category that the original lacks was added by {@link #including}, and returns to a concentration of 1/2. */
    @Override
    public DirichletMultinomial discount(double keep, Conjugate<Tally> original) {
        var discount = new Discount(keep);
        DirichletMultinomial first = Discount.sameModel(this, original);
        Set<String> known = known();
        Map<String, Double> originals = new HashMap<>();
        for (int k = 0; k < first.concentrations.length; k++) {
            originals.put(requireKnown(first.categories.get(k), known), first.concentrations[k]);
        }
        double[] faded = new double[concentrations.length];
        Arrays.setAll(
                faded,
                k -> discount.blend(
                        concentrations[k], originals.getOrDefault(categories.get(k), REFERENCE_CONCENTRATION)));
        return restore(categories, faded);
    }

    @Override
    public List<Marginal> marginals() {
        Dirichlet joint = p();
        return IntStream.range(0, categories.size())
                .mapToObj(k -> Marginal.of("p[" + categories.get(k) + "]", joint.marginal(k)))
                .toList();
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        p().fill(rng, columns, count);
    }

    private long[] counts(Tally data) {
        Set<String> known = known();
        data.categories().forEach(category -> requireKnown(category, known));
        return categories.stream().mapToLong(data::count).toArray();
    }

    private Set<String> known() {
        return new LinkedHashSet<>(categories);
    }

    private static String requireKnown(String category, Set<String> known) {
        if (!known.contains(category)) {
            throw Tally.unknown(category, known);
        }
        return category;
    }

    private void requireProper() {
        if (!isProper()) {
            throw new ImproperException("at least two categories");
        }
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("categories", categories, "concentrations", concentrations);
    }
}
