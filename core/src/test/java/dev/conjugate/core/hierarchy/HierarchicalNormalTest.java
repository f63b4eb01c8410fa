package dev.conjugate.core.hierarchy;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.summary.Measurements;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchicalNormalTest {
    private static final double[] EFFECTS = {28, 8, -3, 7, -1, 1, 18, 12};
    private static final double[] ERRORS = {15, 10, 16, 11, 9, 11, 10, 18};
    private static final HierarchicalNormal PRIOR = new HierarchicalNormal(0, 5, ScalePrior.halfCauchy(5));

    private static Grouped<Measurements> schools(int from, int to, double unit) {
        var rows = Grouped.measurements();
        IntStream.range(from, to)
                .forEach(i -> rows.add("s" + i % 8, unit * EFFECTS[i % 8] + unit * (i >> 3), unit * ERRORS[i % 8]));
        return rows.summary();
    }

    static Stream<ScaleCase> cases() {
        return ScaleCase.of("hierarchical-normal", "pooled.json", "scales.json");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesIndependentQuadrature(ScaleCase reference) {
        JsonNode given = reference.json().get("prior");
        HierarchicalNormal prior = given.isTextual()
                ? HierarchicalNormal.reference(reference.scalePrior())
                : new HierarchicalNormal(
                        given.get("mean").asDouble(), given.get("sd").asDouble(), reference.scalePrior());
        var rows = Grouped.measurements();
        reference
                .json()
                .get("rows")
                .forEach(row -> rows.add(
                        row.get("group").asText(),
                        row.get("x").asDouble(),
                        row.get("sd").asDouble()));
        reference.check(prior, rows.summary());
        ScaleCase.check(
                "new group",
                prior.update(rows.summary()).newGroup(),
                reference.json().get("expected").get("newGroup"));
    }

    @Test
    void dataInPartsGiveTheSameBeliefAndEvidence() {
        Grouped<Measurements> first = schools(0, 5, 1);
        Grouped<Measurements> second = schools(5, 12, 1);
        Grouped<Measurements> all = schools(0, 12, 1);
        HierarchicalNormal stepwise = PRIOR.update(first).update(second);
        assertThat(stepwise.groups().labels()).isEqualTo(all.labels()).hasSize(8);
        assertClose(stepwise.group("s1").median(), PRIOR.update(all).group("s1").median(), 1e-11);
        assertClose(PRIOR.logEvidence(first) + PRIOR.update(first).logEvidence(second), PRIOR.logEvidence(all), 1e-12);
        assertThat(stepwise.raw("s1")).isEqualTo(8.5);
    }

    @Test
    void predictiveDensitiesAreTheEvidenceOfOneMoreRow() {
        HierarchicalNormal belief = PRIOR.update(schools(0, 8, 1));
        for (double x : new double[] {3, -40, 150}) {
            var old = Grouped.measurements();
            old.add("s0", x, 4);
            assertClose(belief.predictive("s0", 4).logDensity(x), belief.logEvidence(old.summary()), 1e-9);
            var fresh = Grouped.measurements();
            fresh.add("other", x, 4);
            assertClose(belief.newGroupPredictive(4).logDensity(x), belief.logEvidence(fresh.summary()), 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e200})
    void theUnitDoesNotMatter(double unit) {
        List<Marginal> plain = PRIOR.update(schools(0, 8, 1)).marginals();
        List<Marginal> scaled = new HierarchicalNormal(0, 5 * unit, ScalePrior.halfCauchy(5 * unit))
                .update(schools(0, 8, unit))
                .marginals();
        for (int i = 0; i < 3; i++) {
            assertClose(scaled.get(i).sd() / unit, plain.get(i).sd(), 1e-9);
            assertClose(
                    scaled.get(i)
                                    .law()
                                    .orElseThrow()
                                    .highestDensityRegion(0.9)
                                    .get(0)
                                    .upper()
                            / unit,
                    plain.get(i)
                            .law()
                            .orElseThrow()
                            .highestDensityRegion(0.9)
                            .get(0)
                            .upper(),
                    1e-9);
        }
    }

    /** With equal sds and flat priors, the likelihood of 1 + tau^2 is a truncated inverse Gamma density. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void manyGroupsMatchTheBalancedLikelihood(double spread) {
        int count = 100_000;
        var rows = Grouped.measurements();
        IntStream.range(0, count).forEach(i -> rows.add("g" + i, i % 2 == 0 ? spread : -spread, 1));
        HierarchicalNormal belief =
                HierarchicalNormal.reference(ScalePrior.flat()).update(rows.summary());
        InverseGamma total = InverseGamma.ofShapeScale(0.5 * (count - 3), 0.5 * count * spread * spread);
        double mean = belief.tau().getMean();
        for (double p : new double[] {0.001, 0.3, 0.99}) {
            double tau = belief.tau().inverseCumulativeProbability(p);
            double expected = total.logDensity(1 + tau * tau) - total.logSurvivalProbability(1) + Math.log(2 * mean);
            assertThat(belief.tau().logDensity(tau)).isCloseTo(expected, within(1e-8));
        }
        ScaleCase.checkRegion("group", belief.group("g0"), 0.95);
    }

    @Test
    void aPileAtZeroIsTheModeAndStartsTheRegion() {
        Continuous tau = PRIOR.update(schools(0, 8, 1)).tau();
        assertThat(tau.mode()).hasValue(0);
        assertThat(tau.highestDensityRegion(0.95).get(0).lower()).isZero();
    }

    @Test
    void aVagueLogNormalReachesBeyondDoubles() {
        var vague = new HierarchicalNormal(0, 5, ScalePrior.logNormal(0, 1000));
        Continuous tau = vague.update(schools(0, 8, 1)).tau();
        assertThat(tau.highestDensityRegion(0.95).get(0).lower()).isZero();
        assertClose(tau.highestDensityRegion(0.95).get(0).upper(), tau.inverseCumulativeProbability(0.95), 1e-6);
        assertClose(vague.mu().standardDeviation(), 5, 1e-10);
        assertThat(new HierarchicalNormal(0, 5, ScalePrior.logNormal(0, 30)).newGroupPrior())
                .isEmpty();
    }

    @Test
    void theNearestPriorExistsOnlyWithAVariance() {
        assertThat(PRIOR.newGroupPrior()).isEmpty();
        var light = new HierarchicalNormal(1, 3, ScalePrior.halfNormal(4));
        assertClose(light.newGroupPrior().orElseThrow().sd(), 5, 1e-11);
        var barely = new HierarchicalNormal(1, 3, ScalePrior.halfT(2.01, 4));
        assertClose(barely.newGroupPrior().orElseThrow().sd(), Math.sqrt(9 + 16 * 201), 1e-9);
    }

    @Test
    void beliefsAndLawsSurviveSaving() throws Exception {
        for (HierarchicalNormal prior : List.of(PRIOR, HierarchicalNormal.reference(ScalePrior.flat()))) {
            HierarchicalNormal belief = prior.update(schools(0, 12, 1));
            assertThat(Copies.byJson(prior)).isEqualTo(prior);
            assertThat(Copies.byJson(belief)).isEqualTo(belief);
            assertThat(Copies.byJson(belief.groups())).isEqualTo(belief.groups());
            assertThat(Copies.byStream(belief).group("s2").median())
                    .isEqualTo(belief.group("s2").median());
            assertThat(Copies.byStream(belief.tau()).getMean())
                    .isEqualTo(belief.tau().getMean());
            assertThat(Copies.byStream(belief.mu()).survivalProbability(50))
                    .isEqualTo(belief.mu().survivalProbability(50));
        }
    }

    @Test
    void whatCannotBeAnsweredIsRefused() {
        var flat = HierarchicalNormal.reference(ScalePrior.flat());
        assertThatThrownBy(() -> flat.update(schools(0, 2, 1)).tau())
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining("at least 3 groups");
        assertThatThrownBy(() -> flat.logEvidence(schools(0, 8, 1))).isInstanceOf(ImproperException.class);
        assertThatThrownBy(() -> PRIOR.discount(0.5, PRIOR)).hasMessageContaining("cannot forget");
        assertRefused(() -> PRIOR.group("absent"), "there is no group");
        assertRefused(() -> new HierarchicalNormal(0, 1, ScalePrior.halfT(0.01, 1)).newGroup(), "the scale's tail");
        Map<String, Object> state = new HashMap<>(PRIOR.state());
        state.put("groups", Grouped.trials().summary().state());
        assertRefused(() -> HierarchicalNormal.restore(state), "kind must be measurements");
        var rows = Grouped.measurements();
        assertRefused(() -> rows.add("a", 1, -1), "sd must be positive");
        assertThat(rows.summary().labels()).isEmpty();
    }
}
