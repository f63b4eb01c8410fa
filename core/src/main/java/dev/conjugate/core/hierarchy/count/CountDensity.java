package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.GaussRule;
import dev.conjugate.core.hierarchy.table.LogScalePrior;
import dev.conjugate.core.math.LogitBeta;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Sum;

/**
 * The joint posterior density of u, the link of mu, and s = log tau, with every group's parameter integrated out. Groups
 * with equal data are counted once.
 */
public final class CountDensity {
    /** Beyond this distance of s from 0, a population's shapes would leave the range of doubles. */
    static final double FAR_SCALE = 170;

    /** A range with more kinds than this is condensed. */
    private static final int FEW_KINDS = 30;

    /** How far from the real positions in a range the log evidence is well behaved. Its poles are at pi. */
    private static final double SMOOTH_REACH = 2;

    /** More giants than this pin tau down to their own scale, and are then like any other groups. */
    private static final int MAX_GIANTS = 200;

    /** Data, and the number of groups that it stands for. */
    private record Term(Shapes data, double groups) {}

    final CountFamily family;
    public final LogScalePrior scalePrior;

    /** The different data that groups have. */
    final List<Shapes> kinds;

    /** The tail of tau falls like a power that leaves the moments of a lower order finite. */
    public final double tailIndex;

    private final Shapes prior;
    private final Shapes largest;
    private final LogitBeta priorKernel;
    private final int[] kindOfGroup;

    /** What the log likelihood sums over, the largest groups first. */
    private final Term[] terms;

    /** The powers of mu, and of 1 - mu, in the likelihood as they tend to 0. */
    private final Shapes endPowers;

    public CountDensity(CountFamily family, Shapes prior, LogScalePrior scalePrior, List<Shapes> groups) {
        this.family = family;
        this.prior = prior;
        this.scalePrior = scalePrior;
        priorKernel = family.kernel(prior);
        Map<Shapes, Integer> indices = new LinkedHashMap<>();
        kindOfGroup = groups.stream()
                .mapToInt(data -> indices.computeIfAbsent(data, unseen -> indices.size()))
                .toArray();
        kinds = List.copyOf(indices.keySet());
        int[] copies = new int[kinds.size()];
        for (int kind : kindOfGroup) {
            copies[kind]++;
        }
        Map<SizeRange, List<Term>> ranges = new LinkedHashMap<>();
        for (int kind = 0; kind < copies.length; kind++) {
            if (family.size(kinds.get(kind)) > 0) {
                ranges.computeIfAbsent(SizeRange.of(family, kinds.get(kind)), unseen -> new ArrayList<>())
                        .add(new Term(kinds.get(kind), copies[kind]));
            }
        }
        terms = ranges.entrySet().stream()
                .flatMap(entry -> condense(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingDouble(term -> -family.size(term.data)))
                .toArray(Term[]::new);
        tailIndex = tailIndex(family, scalePrior, groups);
        largest = kinds.stream()
                .reduce(Shapes.NONE, (x, y) -> new Shapes(Math.max(x.a(), y.a()), Math.max(x.b(), y.b())));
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

    /** A Gauss rule for the positions of the groups gives the sum of their log evidence to the last digit. */
    private static Stream<Term> condense(SizeRange range, List<Term> kinds) {
        if (kinds.size() <= FEW_KINDS) {
            return kinds.stream();
        }
        GaussRule rule = new GaussRule(
                        kinds.stream()
                                .mapToDouble(kind -> range.position(kind.data))
                                .toArray(),
                        kinds.stream().mapToDouble(Term::groups).toArray())
                .condensed(SMOOTH_REACH, 1e-20);
        return IntStream.range(0, rule.size()).mapToObj(i -> new Term(range.at(rule.points()[i]), rule.weights()[i]));
    }

    /** The number of evidences in one evaluation of the likelihood. */
    int terms() {
        return terms.length;
    }

    /** How many of the first terms are giants: the last of them has over a quarter as much data as all smaller groups. */
    int giants() {
        double smaller = 0;
        for (int i = terms.length - 1; i >= 0; i--) {
            double size = family.size(terms[i].data);
            if (i < Math.min(MAX_GIANTS, terms.length / 4) && size > smaller / 4) {
                return i + 1;
            }
            smaller += terms[i].groups * size;
        }
        return 0;
    }

    /** At a huge tau each parameter is at an end of its range. So a group whose data rule that out has evidence like 1 / tau^2. */
    public static double tailIndex(CountFamily family, LogScalePrior scalePrior, List<Shapes> groups) {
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

    /** The logs of the functions of u whose means must be accurate. If {@link #hasLogMeans}, 1 / mu and 1 / (1 - mu) come first. */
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
        return 1 / Math.max(1, Math.max(largest.a() / unit.a(), largest.b() / unit.b()));
    }

    double logPrior(double u) {
        return priorKernel.logDensity(u - prior.centre());
    }

    /** Less the groups' peak log likelihoods. */
    double logLikelihood(double u, double concentration) {
        double beyond = u - CountFamily.held(u);
        return beyond * (beyond < 0 ? endPowers.a() : -endPowers.b()) + sumOfTerms(u, concentration, 0, terms.length);
    }

    /** Part of the log likelihood, for a u within {@link CountFamily#FAR} of 0. */
    double sumOfTerms(double u, double concentration, int from, int to) {
        Shapes population = family.population(u, concentration);
        double remainders = family.remainders(population.a(), population.b());
        Sum sum = Sum.create();
        for (int i = from; i < to; i++) {
            sum.add(terms[i].groups * family.logEvidence(population, remainders, terms[i].data));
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
