package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The lower levels of a hierarchy: each group's parameter given mu and tau, and its rows given that parameter. It extends
 * a {@linkplain Priors#hierarchy prior of mu and tau} by one parameter a group, in the order in which they first appear.
 *
 * @param <L> the likelihood of one group's rows
 */
public final class GroupLikelihood<L extends Likelihood> implements Likelihood {
    // A tau beyond exp(-340) or exp(340) has no square in doubles, and counts as having no mass.
    private static final double MOST_LOG_TAU = 340;

    private final Support link;
    private final Population population;
    private final Supplier<L> empty;
    private final Function<L, GroupRows> finish;
    private final Map<String, L> groups = new LinkedHashMap<>();

    private GroupLikelihood(Support link, Population population, Supplier<L> empty, Function<L, GroupRows> finish) {
        this.link = link;
        this.population = population;
        this.empty = empty;
        this.finish = finish;
    }

    /** theta ~ Normal(mu, tau). */
    public static GroupLikelihood<KnownSdLikelihood> normal() {
        return new GroupLikelihood<>(
                Support.REAL, Population.NORMAL, KnownSdLikelihood::new, KnownSdLikelihood::asGroup);
    }

    /** p ~ Beta(mu / tau^2, (1 - mu) / tau^2). */
    public static GroupLikelihood<TrialsLikelihood> binomial() {
        return new GroupLikelihood<>(Support.UNIT, Population.BETA, TrialsLikelihood::new, TrialsLikelihood::asGroup);
    }

    /** lambda ~ Gamma(1 / tau^2, rate 1 / (mu tau^2)). */
    public static GroupLikelihood<ExposureLikelihood> poisson() {
        return new GroupLikelihood<>(
                Support.POSITIVE, Population.GAMMA, ExposureLikelihood::new, ExposureLikelihood::asGroup);
    }

    /** The likelihood to which that group's rows are added. */
    public L group(String label) {
        return groups.computeIfAbsent(label, unused -> empty.get());
    }

    @Override
    public Target on(Support support) {
        List<GroupRows> rows = groups.values().stream().map(finish).toList();
        List<Target> terms = IntStream.range(0, rows.size())
                .mapToObj(j -> rows.get(j).term().apply(2 + j))
                .toList();
        double roundingError = terms.stream().mapToDouble(Target::roundingError).sum();
        return new Kernel(Support.hierarchy(link, centred(rows)), roundingError, false, (points, logDensity) -> {
            population.add(points, terms.size(), logDensity);
            terms.forEach(term -> term.addLogDensity(points, logDensity));
            dropUnrepresentable(points, logDensity);
        });
    }

    /**
     * Chooses coordinates as a user of Stan would: a group is centred if the groups plainly differ, and its own rows say more
     * than the population does. The choice cannot change the answer, only the ease of finding it.
     */
    private static List<Boolean> centred(List<GroupRows> rows) {
        double precision = rows.stream().mapToDouble(GroupRows::roughPrecision).sum();
        double mean = rows.stream()
                        .mapToDouble(group -> group.roughPrecision() * group.roughLink())
                        .sum()
                / precision;
        double squares = rows.stream()
                .mapToDouble(group -> group.roughPrecision() * Math.pow(group.roughLink() - mean, 2))
                .sum();
        double excess = squares - rows.size();
        boolean differ = excess > 20 + 5 * Math.sqrt(rows.size());
        return rows.stream()
                .map(group -> differ && group.roughPrecision() * excess / precision > 0.25)
                .toList();
    }

    private static void dropUnrepresentable(Points points, double[] logDensity) {
        double[] logTau = points.coordinate(1);
        for (int i = 0; i < points.size(); i++) {
            // Far out, an infinite Jacobian can meet an infinite cost.
            if (!(Math.abs(logTau[i]) < MOST_LOG_TAU && logDensity[i] < Double.POSITIVE_INFINITY)) {
                logDensity[i] = Double.NEGATIVE_INFINITY;
            }
        }
    }
}
