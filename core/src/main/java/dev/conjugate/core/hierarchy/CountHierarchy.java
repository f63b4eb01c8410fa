package dev.conjugate.core.hierarchy;

import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.count.CountChain;
import dev.conjugate.core.hierarchy.count.CountDensity;
import dev.conjugate.core.hierarchy.count.CountFamily;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountMarginals;
import dev.conjugate.core.hierarchy.count.CountPosterior;
import dev.conjugate.core.hierarchy.count.CountPredictive;
import dev.conjugate.core.hierarchy.count.NearestShapes;
import dev.conjugate.core.hierarchy.table.Lazy;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A hierarchy of counts, whose groups are conjugate given mu and tau. Both are integrated out by quadrature. A posterior
 * that cannot be had to eight digits is refused with an {@link ArithmeticException}.
 */
abstract class CountHierarchy<S extends Summary<S>> extends Hierarchy<S> {
    private static final long serialVersionUID = 1L;

    private final CountFamily family;
    final Shapes prior;

    private final transient Lazy<List<Shapes>> data =
            new Lazy<>(() -> groups().summaries().stream().map(this::shapes).toList());
    private final transient Lazy<Optional<String>> lacking = new Lazy<>(this::findLack);
    private final transient Lazy<CountPosterior> posterior = new Lazy<>(this::integrate);
    private final transient Lazy<CountMarginals> laws = new Lazy<>(() -> new CountMarginals(posterior.get()));
    private final transient Lazy<CountChain> chain = new Lazy<>(() -> new CountChain(posterior.get()));

    CountHierarchy(CountFamily family, Shapes prior, ScalePrior scalePrior, Grouped<S> groups) {
        super(scalePrior, groups);
        this.family = family;
        this.prior = prior;
    }

    abstract Shapes shapes(S summary);

    abstract double peakLogLikelihood(S summary);

    private CountPosterior integrate() {
        requireProper();
        return CountPosterior.of(new CountDensity(family, prior, scalePrior().onLogAxis(), data.get()));
    }

    @Override
    final Optional<String> lacking() {
        return lacking.get();
    }

    private Optional<String> findLack() {
        // The likelihood falls like mu^(-groups / tau^2), and every scale prior allows a tau at which that is too slow.
        if (prior.b() == 0) {
            return Optional.of("to be replaced by a proper prior of mu, such as shape=0.5,rate=0.001: at a large tau,"
                    + " no counts can rule out an endless mu");
        }
        if (CountDensity.tailIndex(family, scalePrior().onLogAxis(), data.get()) > 0) {
            return Optional.empty();
        }
        String group = family.isBounded() ? "both a success and a failure" : "a count above 0";
        return Optional.of("a group with " + group + " when the prior of tau is flat");
    }

    @Override
    final double logMarginal() {
        Sum sum = Sum.of(posterior.get().scale.logTotal());
        groups().summaries().forEach(summary -> sum.add(peakLogLikelihood(summary)));
        return sum.getAsDouble();
    }

    @Override
    public Continuous mu() {
        return laws.get().mu();
    }

    @Override
    public Continuous tau() {
        return laws.get().tau();
    }

    @Override
    final Continuous group(int index) {
        return laws.get().quickGroup(data.get().get(index));
    }

    @Override
    public Continuous newGroup() {
        return laws.get().group(Shapes.NONE);
    }

    @Override
    final double raw(S summary) {
        return family.mean(shapes(summary));
    }

    final Optional<Shapes> nearestShapes() {
        return NearestShapes.of(posterior.get());
    }

    final Discrete furtherRow(String label, double size) {
        return Discrete.of(new CountPredictive(family, laws.get().group(shapes(groups().get(label))), size));
    }

    final Discrete firstRow(double size) {
        return Discrete.of(new CountPredictive(family, laws.get().group(Shapes.NONE), size));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        chain.get().fill(rng, columns, count);
    }

    @Override
    public Tails logScale() {
        return laws.get().tau().link();
    }

    @Override
    public void score(double[][] draws, double[][] scores, int count) {
        chain.get().score(draws, scores, count);
    }

    @Override
    public double scoreRounding() {
        return chain.get().scoreRounding();
    }
}
