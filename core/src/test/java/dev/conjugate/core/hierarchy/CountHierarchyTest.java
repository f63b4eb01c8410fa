package dev.conjugate.core.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.hierarchy.BruteForceCounts.Grid;
import dev.conjugate.core.hierarchy.count.CountFamily;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.LinkedLaw;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Trials;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CountHierarchyTest {
    private static final ScalePrior WIDE = ScalePrior.halfNormal(1);
    private static final double[] NO_DATA = {0, 0};
    private static final double[][] SPREAD = {{2, 40}, {25, 50}, {11, 30}, {0, 25}, {38, 45}};

    private static Grouped<Trials> trials(double[]... rows) {
        var all = Grouped.trials();
        IntStream.range(0, rows.length).forEach(i -> all.add("g" + i, (long) rows[i][0], (long) rows[i][1]));
        return all.summary();
    }

    private static Grouped<Counts> counts(double[]... rows) {
        var all = Grouped.counts();
        IntStream.range(0, rows.length).forEach(i -> all.add("g" + i, (long) rows[i][0], rows[i][1]));
        return all.summary();
    }

    static Stream<ScaleCase> references() {
        return Stream.of("hierarchical-binomial", "hierarchical-poisson")
                .flatMap(model -> ScaleCase.of(model, "pooled.json"));
    }

    @ParameterizedTest
    @MethodSource("references")
    void matchesTheReference(ScaleCase reference) {
        JsonNode prior = reference.json().get("prior");
        var trials = Grouped.trials();
        var counts = Grouped.counts();
        for (JsonNode row : reference.json().get("rows")) {
            if (row.has("trials")) {
                trials.add(
                        row.get("group").asText(),
                        row.get("successes").asLong(),
                        row.get("trials").asLong());
            } else {
                counts.add(
                        row.get("group").asText(),
                        row.get("count").asLong(),
                        row.get("exposure").asDouble());
            }
        }

        if (prior.has("alpha")) {
            var belief = new HierarchicalBinomial(
                    prior.get("alpha").asDouble(), prior.get("beta").asDouble(), reference.scalePrior());
            match(belief, trials.summary(), reference);
        } else {
            var belief = new HierarchicalPoisson(
                    prior.get("shape").asDouble(), prior.get("rate").asDouble(), reference.scalePrior());
            match(belief, counts.summary(), reference);
        }
    }

    private static <S extends Summary<S>> void match(Hierarchy<S> prior, Grouped<S> data, ScaleCase reference) {
        reference.check(prior, data);
        ScaleCase.check(
                "new group", prior.update(data).newGroup(), reference.json().at("/expected/newGroup"));
    }

    /** The grid resolves the cdf of the first group only if {@code hasCdf}. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Hard(
            String name,
            boolean isBinomial,
            double[] prior,
            ScalePrior scale,
            double[][] rows,
            Grid links,
            Grid logScales,
            boolean hasCdf) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Hard> hardCases() {
        var random = new Random(5);
        double[][] alike = IntStream.range(0, 30)
                .mapToObj(i -> new double[] {Math.round(0.3 * (50 + i) + 3 * random.nextGaussian()), 50 + i})
                .toArray(double[][]::new);
        double[][] unlike = IntStream.range(0, 40)
                .mapToObj(i -> new double[] {Math.floor(-30 * Math.log(random.nextDouble())), 1 + random.nextDouble()})
                .toArray(double[][]::new);
        return Stream.of(
                new Hard(
                        "a billion trials",
                        true,
                        new double[] {4, 6},
                        ScalePrior.halfNormal(0.5),
                        new double[][] {{4, 20}, {3e8, 1e9}, {1e8, 1e9}, {7e8, 1e9}},
                        new Grid(-6, 5, 0.1),
                        new Grid(-4, 1.6, 0.06),
                        true),
                new Hard(
                        "a prior in conflict",
                        false,
                        new double[] {1000, 1000},
                        ScalePrior.exponential(10),
                        new double[][] {{5000, 10}, {5200, 10}},
                        new Grid(-0.3, 0.4, 0.015),
                        new Grid(1, 2.6, 0.03),
                        true),
                new Hard(
                        "two modes of tau",
                        true,
                        new double[] {2, 2},
                        ScalePrior.logNormal(-6, 1),
                        new double[][] {{15, 100}, {30, 100}, {50, 100}, {20, 100}},
                        new Grid(-7, 7, 0.06),
                        new Grid(-14, 2, 0.12),
                        false),
                new Hard(
                        "a heavy prior",
                        false,
                        new double[] {5, 2},
                        ScalePrior.halfCauchy(1),
                        new double[][] {{90, 3}, {1, 4}, {0, 2}, {40, 30}},
                        new Grid(-5, 3.5, 0.1),
                        new Grid(-3, 7, 0.1),
                        true),
                new Hard(
                        "many groups that do not differ",
                        true,
                        new double[] {1, 1},
                        WIDE,
                        alike,
                        new Grid(-1.7, 0, 0.03),
                        new Grid(-25, -0.5, 0.15),
                        false),
                new Hard(
                        "many groups that differ",
                        false,
                        new double[] {2, 0.1},
                        WIDE,
                        unlike,
                        new Grid(1.2, 5.4, 0.06),
                        new Grid(-1, 1.3, 0.05),
                        true));
    }

    @ParameterizedTest
    @MethodSource("hardCases")
    void matchesBruteForce(Hard hard) {
        var brute =
                new BruteForceCounts(hard.isBinomial, hard.prior, hard.scale, hard.rows, hard.links, hard.logScales);
        CountHierarchy<?> posterior = hard.isBinomial
                ? new HierarchicalBinomial(hard.prior[0], hard.prior[1], hard.scale).update(trials(hard.rows))
                : new HierarchicalPoisson(hard.prior[0], hard.prior[1], hard.scale).update(counts(hard.rows));
        assertThat(posterior.logMarginal()).isCloseTo(brute.logEvidence(), within(1e-8));
        double mu = brute.mean((m, t) -> m);
        double tau = brute.mean((m, t) -> t);
        hasMoments(posterior.mu(), mu, Math.sqrt(brute.mean((m, t) -> (m - mu) * (m - mu))));
        hasMoments(posterior.tau(), tau, Math.sqrt(brute.mean((m, t) -> (t - tau) * (t - tau))));
        Continuous first = posterior.group("g0");
        hasMoments(first, brute.groupMean(hard.rows[0]), brute.groupSd(hard.rows[0]));
        hasMoments(posterior.group("g1"), brute.groupMean(hard.rows[1]), brute.groupSd(hard.rows[1]));
        if (hard.hasCdf) {
            assertThat(brute.groupCdf(hard.rows[0], first.inverseCumulativeProbability(0.1)))
                    .isCloseTo(0.1, within(1e-9));
        }
        ScaleCase.checkRegion("tau", posterior.tau(), 0.9);

        Shapes nearest = posterior.nearestShapes().orElseThrow();
        DoubleBinaryOperator meanLog =
                (a, b) -> Digamma.value(a) - (hard.isBinomial ? Digamma.value(a + b) : Math.log(b));
        DoubleBinaryOperator other = (a, b) -> hard.isBinomial ? meanLog.applyAsDouble(b, a) : a / b;
        for (DoubleBinaryOperator statistic : List.of(meanLog, other)) {
            assertThat(statistic.applyAsDouble(nearest.a(), nearest.b()))
                    .isCloseTo(brute.mean(NO_DATA, 0, statistic), withinPercentage(1e-4));
        }
    }

    /** The stated moments, and those of the tabulated density, which comes by another route. */
    private static void hasMoments(Continuous law, double mean, double sd) {
        var close = within(1e-8 * sd);
        assertThat(law.getMean()).isCloseTo(mean, close);
        assertThat(law.standardDeviation()).isCloseTo(sd, close);
        CountFamily link = law.getSupportUpperBound() == 1 ? CountFamily.BINOMIAL : CountFamily.POISSON;
        DensityTable table = ((LinkedLaw) law).link().table();
        assertThat(mean + table.mean(y -> link.value(y) - mean)).isCloseTo(mean, close);
        assertThat(Math.sqrt(table.mean(y -> Math.pow(link.value(y) - mean, 2))))
                .isCloseTo(sd, close);
    }

    @Test
    void withoutDataGivesThePriors() {
        var belief = new HierarchicalPoisson(2, 3, ScalePrior.halfCauchy(2));
        assertThat(belief.mu().cumulativeProbability(1)).isCloseTo(1 - 4 * Math.exp(-3), within(1e-9));
        assertThat(belief.tau().inverseCumulativeProbability(0.9))
                .isCloseTo(2 * Math.tan(0.45 * Math.PI), within(1e-7));
        assertThat(belief.tau().mode()).hasValue(0);
        assertThat(belief.tau().getMean()).isInfinite();
        assertThat(belief.newGroup().getMean()).isCloseTo(2.0 / 3, within(1e-9));
        assertThat(belief.newGroup().standardDeviation()).isInfinite();
        assertThat(belief.newGroupPrior()).isEmpty();
    }

    @Test
    void aNewGroupOfASymmetricPriorSplitsItsExtremesEvenly() {
        Continuous law =
                HierarchicalBinomial.reference(ScalePrior.halfCauchy(5)).newGroup();
        assertThat(law.cumulativeProbability(1e-300)).isGreaterThan(0.1);
        assertThat(law.cumulativeProbability(0.5)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void eachGroupBetweenTheEndsAddsTwoMomentsOfTau() {
        var flat = new HierarchicalBinomial(1, 1, ScalePrior.flat());
        var ends = flat.update(trials(new double[] {0, 9}, new double[] {4, 4}));
        assertThatThrownBy(ends::mu)
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining("a success and a failure");
        assertThat(flat.update(trials(SPREAD[0])).tau().getMean()).isInfinite();
        assertThat(flat.update(trials(SPREAD[0], SPREAD[1])).tau().standardDeviation())
                .isFinite();
        assertThatThrownBy(new HierarchicalPoisson(1, 1, ScalePrior.flat()).update(counts(SPREAD[3]))::tau)
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining("a count above 0");
    }

    @Test
    void noCountsMakeTheReferencePriorOfARateProper() {
        assertThatThrownBy(HierarchicalPoisson.reference(WIDE).update(counts(SPREAD))::mu)
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining("a proper prior of mu");
    }

    /**
     * Half of the draws of mu are below 1e-150. With tau near 0.01 a rate is within a few percent of mu, and the
     * false-alarm rate is below 1e-15.
     */
    @Test
    void drawsOfARateFollowMuHoweverSmall() {
        var rows = Grouped.counts();
        rows.add("quiet", 0, 1);
        var belief = new HierarchicalPoisson(0.002, 1, ScalePrior.logNormal(-4.6, 0.1)).update(rows.summary());
        double[][] columns = new double[3][200];
        belief.fill(new SplitMix64(1L), columns, 200);
        assertThat(IntStream.range(0, 200)
                        .filter(i -> columns[0][i] > 1e-300 && columns[0][i] < 1e-100)
                        .mapToDouble(i -> columns[2][i] / columns[0][i]))
                .hasSizeGreaterThan(10)
                .allMatch(ratio -> ratio > 0.5 && ratio < 2);
    }

    @Test
    void refusesAScaleBeyondDoubles() {
        assertThatThrownBy(new HierarchicalBinomial(1, 1, ScalePrior.logNormal(0, 100))::tau)
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("tighter scale prior");
    }

    @Test
    void predictivesAreRatiosOfEvidence() {
        var binomial = new HierarchicalBinomial(1, 2, WIDE).update(trials(SPREAD));
        Discrete old = binomial.predictive("g0", 12);
        assertThat(old.logProbability(3)).isCloseTo(binomial.logEvidence(trials(new double[] {3, 12})), within(1e-8));
        Discrete fresh = binomial.newGroupPredictive(12);
        var all = Grouped.trials();
        all.add("new", 12, 12);
        assertThat(fresh.logProbability(12)).isCloseTo(binomial.logEvidence(all.summary()), within(1e-8));
        hasItsMoments(fresh, 12);

        var poisson = new HierarchicalPoisson(2, 4, WIDE).update(counts(SPREAD));
        Discrete further = poisson.predictive("g0", 15);
        assertThat(further.logProbability(2))
                .isCloseTo(poisson.logEvidence(counts(new double[] {2, 15})), within(1e-8));
        hasItsMoments(further, 40);
        assertThat(poisson.newGroupPredictive(0).probability(0)).isEqualTo(1);
        assertThat(poisson.predictive("g1", 1e14).quantile(0.5) / 1e14)
                .isCloseTo(poisson.group("g1").median(), within(1e-9));
    }

    private static void hasItsMoments(Discrete law, int last) {
        double below = 0;
        double variance = 0;
        for (int k = 0; k <= last; k++) {
            below += law.probability(k);
            variance += law.probability(k) * Math.pow(k - law.getMean(), 2);
            assertThat(law.cumulativeProbability(k)).isCloseTo(below, within(1e-9));
        }
        assertThat(Math.sqrt(variance)).isCloseTo(law.standardDeviation(), within(1e-8));
    }

    @Test
    void updatesInAnyBatchesAndObeysTheChainRule() {
        var prior = new HierarchicalPoisson(2, 4, WIDE);
        Grouped<Counts> first = counts(SPREAD[0], SPREAD[1]);
        Grouped<Counts> second = counts(SPREAD);
        assertThat(prior.update(first).update(second)).isEqualTo(prior.update(first.merge(second)));
        assertThat(prior.logEvidence(first) + prior.update(first).logEvidence(second))
                .isCloseTo(prior.logEvidence(first.merge(second)), within(1e-9));
    }

    @Test
    void beliefsAndLawsSurviveSaving() throws Exception {
        var binomial = new HierarchicalBinomial(1, 2, WIDE).update(trials(SPREAD));
        var poisson = HierarchicalPoisson.reference(WIDE).update(counts(SPREAD));
        assertThat(Copies.byJson(binomial)).isEqualTo(binomial);
        assertThat(Copies.byJson(poisson)).isEqualTo(poisson);
        assertThat(Copies.byStream(poisson)).isEqualTo(poisson);
        assertThat(Copies.byStream(binomial).mu().getMean())
                .isEqualTo(binomial.mu().getMean());
        assertThat(Copies.byStream(binomial.group("g1")).median())
                .isEqualTo(binomial.group("g1").median());
    }

    @Test
    void refusesTheGroupAfterAMillion() {
        var rows = Grouped.trials();
        for (int i = 0; i < 1_000_000; i++) {
            rows.add(Integer.toString(i), 0, 1);
        }
        rows.add("0", 1, 1);
        assertThatThrownBy(() -> rows.add("one more", 0, 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("a hierarchy takes at most 1000000 groups");
    }
}
