package dev.conjugate.core.hierarchy.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.LogScalePrior;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each shortcut for many groups must give what the long way gives. */
class ManyGroupsTest {
    /** Half-Normal(1), up to a constant. */
    private static final LogScalePrior WIDE =
            new LogScalePrior(s -> s - Math.exp(2 * s) / 2, Double.POSITIVE_INFINITY, 0, false);

    @Test
    void thousandsOfGroupsShareIntegralsThatMatchTheirOwn() {
        var random = new Random(11);
        List<Shapes> groups = Stream.generate(() -> 200 + 100 * random.nextDouble())
                .map(exposure ->
                        new Shapes(Math.rint(exposure + Math.sqrt(exposure) * random.nextGaussian()), exposure))
                .limit(3000)
                .toList();
        var posterior = CountPosterior.of(new CountDensity(CountFamily.POISSON, new Shapes(1, 1), WIDE, groups));
        var shared = new SharedIntegrals(posterior);
        for (Shapes data : groups.subList(0, 5)) {
            DoubleUnaryOperator quick = shared.logDensity(data, 0.01).orElseThrow();
            var own = new GroupDensity(CountFamily.POISSON, posterior.rows, data);
            for (double y : new double[] {-0.02, -0.001, 0, 0.004}) {
                assertThat(Math.exp(quick.applyAsDouble(y))).isCloseTo(own.at(y), within(1e-9 * own.at(0)));
            }
        }
    }

    private static List<Shapes> rareEvents(CountFamily family, int size) {
        var random = new Random(3);
        return IntStream.range(0, size)
                .mapToObj(i -> {
                    double exposure = 100 * Math.exp(random.nextGaussian());
                    double count = Math.floor(Math.log(random.nextDouble()) / -Math.log1p(200 / exposure));
                    if (!family.isBounded()) {
                        return new Shapes(count, exposure);
                    }
                    return i % 3 == 0 ? new Shapes(Math.ceil(exposure), count) : new Shapes(count, Math.ceil(exposure));
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource(CountFamily.class)
    void theCondensedLikelihoodIsTheSumOverAllGroups(CountFamily family) {
        List<Shapes> groups = rareEvents(family, 5000);
        var density = new CountDensity(family, new Shapes(1, 1), WIDE, groups);
        assertThat(density.terms()).isLessThan(density.kinds.size() / 2);
        for (double u : new double[] {-12, -5, 0, 4}) {
            for (double concentration : new double[] {1e-3, 1, 200, 1e12}) {
                Shapes population = family.population(u, concentration);
                double remainders = family.remainders(population.a(), population.b());
                double sum = groups.stream()
                        .mapToDouble(data -> family.logEvidence(population, remainders, data))
                        .sum();
                assertThat(density.logLikelihood(u, concentration)).isCloseTo(sum, within(1e-13 * Math.abs(sum)));
            }
        }
    }

    static Stream<Arguments> manyGroups() {
        var random = new Random(4);
        List<Shapes> common = Stream.generate(
                        () -> new Shapes(2000 + random.nextInt(2000), 5000 + random.nextInt(2000)))
                .limit(1000)
                .toList();
        return Stream.of(
                Arguments.of(CountFamily.POISSON, Named.of("rare events", rareEvents(CountFamily.POISSON, 2000))),
                Arguments.of(
                        CountFamily.BINOMIAL,
                        Named.of("rare successes or failures", rareEvents(CountFamily.BINOMIAL, 3000))),
                Arguments.of(CountFamily.BINOMIAL, Named.of("large counts", common)));
    }

    @ParameterizedTest
    @MethodSource("manyGroups")
    void summariesFromNeighboursAreThoseOfTheGroupItself(CountFamily family, List<Shapes> groups) {
        var marginals = new CountMarginals(CountPosterior.of(new CountDensity(family, new Shapes(1, 1), WIDE, groups)));
        assertThat(groups.subList(0, 30))
                .filteredOn(data -> marginals.quickGroup(data) instanceof NeighbourLaw)
                .hasSizeGreaterThan(15)
                .allSatisfy(data -> {
                    Continuous own = marginals.group(data);
                    assertThat(summaries(marginals.quickGroup(data)))
                            .containsExactly(summaries(own), within(1e-8 * own.standardDeviation()));
                });
    }

    private static double[] summaries(Continuous law) {
        Stream<Interval> intervals =
                Stream.concat(Stream.of(law.interval(0.95)), law.highestDensityRegion(0.9).stream());
        return DoubleStream.concat(
                        DoubleStream.of(
                                law.getMean(),
                                law.standardDeviation(),
                                law.median(),
                                law.mode().orElse(-1)),
                        intervals.flatMapToDouble(interval -> DoubleStream.of(interval.lower(), interval.upper())))
                .toArray();
    }

    @Test
    void aGiantAmongThousandsOfGroupsThatDoNotDifferIsAddedExactly() {
        var random = new Random(6);
        List<Shapes> groups = IntStream.range(0, 2500)
                .mapToDouble(i -> i == 0 ? 1e12 : 100 + 20_000 * random.nextDouble())
                .mapToObj(exposure ->
                        new Shapes(Math.rint(exposure + Math.sqrt(exposure) * random.nextGaussian()), exposure))
                .toList();
        var density = new CountDensity(CountFamily.POISSON, new Shapes(1, 1), WIDE, groups);
        assertThat(density.terms()).isGreaterThan(2000);
        for (CountPosterior.Row row : CountPosterior.of(density).rows.subList(0, 20)) {
            DoubleUnaryOperator exact = density.along(row.s());
            double low = row.table().quantileBelow(0.01);
            double middle = row.table().quantileBelow(0.5);
            assertThat(row.table().logDensity(low) - row.table().logDensity(middle))
                    .isCloseTo(exact.applyAsDouble(low) - exact.applyAsDouble(middle), within(1e-8));
        }
    }

    @Test
    void neighboursLeaveAJumpToTheGroupsBesideIt() {
        List<Neighbours.Place> places = IntStream.range(0, 1000)
                .mapToObj(i -> new Neighbours.Place(false, 0, i / 1000.0))
                .toList();
        for (double jump : new double[] {1.0015, 1.5}) {
            ToDoubleFunction<Shapes> mean = data -> (data.b() < jump ? 1 : 2) + data.b();
            Neighbours neighbours = Neighbours.of(places, data -> Normal.of(mean.applyAsDouble(data), 1))
                    .orElseThrow();
            int answered = 0;
            for (Neighbours.Place place : places) {
                Optional<double[]> moments =
                        neighbours.answer(new Neighbours.Question(Neighbours.Topic.MOMENTS, 0), place);
                moments.ifPresent(
                        both -> assertThat(both[0]).isCloseTo(mean.applyAsDouble(place.data()), within(1e-9)));
                answered += moments.isPresent() ? 1 : 0;
            }
            assertThat(answered).isBetween(900, 999);
        }
    }
}
