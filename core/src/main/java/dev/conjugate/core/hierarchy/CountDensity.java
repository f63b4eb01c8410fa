package dev.conjugate.core.hierarchy;

import dev.conjugate.core.hierarchy.CountFamily.Shapes;
import dev.conjugate.core.math.LogitBeta;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.core.Sum;

/**
 * The joint posterior density of u, the link of mu, and s = log tau, with every group's parameter integrated out. Groups
 * with equal data are counted once.
 */
final class CountDensity {
    /** Beyond this distance of s from 0, a population's shapes would leave the range of doubles. */
    static final double FAR_SCALE = 170;

    final CountFamily family;
    final ScalePrior scalePrior;

    /** The different data that groups have. */
    final List<Shapes> kinds;

    /** The tail of tau falls like a power that leaves the moments of a lower order finite. */
    final double tailIndex;

    private final Shapes prior;
    private final LogitBeta priorKernel;
    private final int[] kindOfGroup;
    private final int[] copies;

    /** The powers of mu, and of 1 - mu, in the likelihood as they tend to 0. */
    private final Shapes endPowers;

    CountDensity(CountFamily family, Shapes prior, ScalePrior scalePrior, List<Shapes> groups) {
        this.family = family;
        this.prior = prior;
        this.scalePrior = scalePrior;
        priorKernel = family.kernel(prior);
        Map<Shapes, Integer> indices = new LinkedHashMap<>();
        kindOfGroup = groups.stream()
                .mapToInt(data -> indices.computeIfAbsent(data, unseen -> indices.size()))
                .toArray();
        kinds = List.copyOf(indices.keySet());
        copies = new int[kinds.size()];
        for (int kind : kindOfGroup) {
            copies[kind]++;
        }
        tailIndex = tailIndex(family, scalePrior, groups);
        endPowers = family.isBounded()
                ? new Shapes(
                        (double) groups.stream().filter(data -> data.a() > 0).count(),
                        (double) groups.stream().filter(data -> data.b() > 0).count())
                : new Shapes(groups.stream().mapToDouble(Shapes::a).sum(), 0);
        if (!family.isBounded()
                && (Math.abs(prior.centre()) > 200
                        || kinds.stream().anyMatch(data -> data.b() > 0 && Math.abs(Math.log(data.b())) > 200))) {
            throw DensityTable.beyondReach("an exposure or the prior mean is beyond 1e-86 to 1e86; change the unit");
        }
    }

    /** A huge tau puts every group at an end of its range. Each group that is not at one costs a factor 1 / tau^2. */
    static double tailIndex(CountFamily family, ScalePrior scalePrior, List<Shapes> groups) {
        return scalePrior.tailIndex()
                + 2.0 * groups.stream().filter(d -> d.a() > 0 && d.b() > 0).count();
    }

    int kindOf(int group) {
        return kindOfGroup[group];
    }

    int groups() {
        return kindOfGroup.length;
    }

    /** The order of the highest finite moment of tau, up to 2. */
    int scaleMoments() {
        return tailIndex > 2 ? 2 : tailIndex > 1 ? 1 : 0;
    }

    /** Whether the log of a new group's parameter has a finite mean, and for a probability that of its complement too. */
    boolean hasLogMeans() {
        Shapes powers = prior.plus(endPowers);
        return tailIndex > 2 && (!family.isBounded() || Math.min(powers.a(), powers.b()) > 1);
    }

    /** The logs of the functions of u whose means are needed. The first two are 1 / mu and 1 / (1 - mu), if those are. */
    List<DoubleUnaryOperator> tilts() {
        if (!family.isBounded()) {
            return List.of(u -> 2 * u);
        }
        DoubleUnaryOperator square = u -> 2 * family.logStretch(u);
        return hasLogMeans() ? List.of(u -> -family.logValue(u), u -> -family.logRest(u), square) : List.of(square);
    }

    /** The link of mu if the groups did not differ. */
    double pooledCentre() {
        Shapes all = prior;
        for (int kind : kindOfGroup) {
            all = all.plus(kinds.get(kind));
        }
        return all.centre();
    }

    /** The tau^2 at which shrinkage sets in for the best-measured group. The likelihood is smooth in tau^2 below it. */
    double finestVariance(double u) {
        Shapes unit = family.population(u, 1);
        return 1
                / kinds.stream()
                        .mapToDouble(data -> Math.max(data.a() / unit.a(), data.b() / unit.b()))
                        .reduce(1, Math::max);
    }

    double logPrior(double u) {
        return priorKernel.logDensity(u - prior.centre());
    }

    /** Less the groups' peak log likelihoods. */
    double logLikelihood(double u, double concentration) {
        Shapes population = family.population(u, concentration);
        double remainders = family.remainders(population.a(), population.b());
        double beyond = u - CountFamily.held(u);
        Sum sum = Sum.of(beyond * (beyond < 0 ? endPowers.a() : -endPowers.b()));
        for (int kind = 0; kind < copies.length; kind++) {
            Shapes data = kinds.get(kind);
            if (family.size(data) > 0) {
                sum.add(copies[kind] * family.logEvidence(population, remainders, data));
            }
        }
        return sum.getAsDouble();
    }

    /** The log density in u at one s, without the prior of s. */
    DoubleUnaryOperator along(double s) {
        double concentration = concentration(s);
        return u -> logPrior(u) + logLikelihood(u, concentration);
    }

    static double concentration(double s) {
        return Math.exp(-2 * Math.max(-FAR_SCALE, Math.min(FAR_SCALE, s)));
    }
}
