package dev.conjugate.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.row.Row;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
    private static final int MOST_CHARACTERS = 1_000_000;

    @Test
    void everyPageNamesItsOriginAndKeepsLabelsAsText() {
        Samples.pages()
                .forEach((name, page) -> assertThat(page)
                        .as(name)
                        .contains("conjugate --by", "4711", "1.2.3", "default-src &#39;none&#39;", "Mike Bostock")
                        .doesNotContain("<img", "<!--", "<script src")
                        .containsOnlyOnce("</script>"));
    }

    @ParameterizedTest
    @EnumSource(Catalogue.class)
    @Tag("long")
    void everyRegimeHasReadablePlots(Catalogue entry) {
        for (Regime regime : entry.model().regimes()) {
            assertReadable(regime.name(), Samples.update(regime.pose()));
        }
        assertReadable("compare", Samples.compare(entry.model().ordinary().pose(), 2000));
    }

    @Test
    void likelihoodPeaksAtTheObservedRateUnderProperAndImproperPriors() {
        Model model = Catalogue.GAMMA_POISSON.model();
        for (Prior prior : List.of(model.prior("shape=9,rate=2"), model.referencePrior())) {
            Posed problem = prior.pose(add -> add.accept(Row.parse(model.fields(), "count=6,exposure=2")));
            double[] peak = Arrays.stream(
                            Plots.layer(Plots.in(Samples.update(problem)).get(0), "scaled likelihood"))
                    .max(Comparator.comparingDouble(point -> point[1]))
                    .orElseThrow();
            assertThat(peak[0]).isCloseTo(3, within(0.03));
        }
    }

    @Test
    void posteriorCurveAndShadeAreThoseOfTheExactLaw() {
        var exact = BetaDistribution.of(9, 15);
        JsonNode plot = Plots.in(
                        Samples.update(Samples.problem("beta-binomial", "alpha=2,beta=2", "successes=7,trials=20")))
                .get(0);
        double[] domain = Plots.domain(plot, "x");
        for (double[] point : Plots.layer(plot, "posterior")) {
            assertThat(point[1] / (domain[1] - domain[0])).isCloseTo(exact.density(point[0]), within(0.002));
        }
        double[][] shade = Plots.layer(plot, "95% interval");
        assertThat(shade[0][0]).isCloseTo(exact.inverseCumulativeProbability(0.025), within(1e-6));
        assertThat(shade[shade.length - 1][0]).isCloseTo(exact.inverseCumulativeProbability(0.975), within(1e-6));
    }

    @Test
    void narrowPosteriorIsDrawnFromANearbyOrigin() {
        JsonNode plot = Plots.in(Samples.update(Samples.problem("normal-normal", "mean=1e9,sd=0.001")))
                .get(0);
        assertThat(plot.at("/x/title").asText()).isEqualTo("mu − 1e9");
        assertThat(Plots.domain(plot, "x")).containsExactly(new double[] {-0.00309, 0.00309}, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"alpha=1e-7,beta=1", "alpha=1,beta=1e-7"})
    void massThatRoundsToABoundIsShownOnTheWholeSupport(String prior) {
        JsonNode plot = Plots.in(Samples.update(Samples.problem("beta-binomial", prior)))
                .get(0);
        assertThat(Plots.domain(plot, "x")).containsExactly(0, 1);
    }

    /** Nine shares of 40,000 exact draws, each within five standard errors: a false alarm once in 190,000. */
    @ParameterizedTest
    @CsvSource({
        "normal-gamma, 'shape=3,rate=2'",
        "normal-inverse-gamma, 'shape=6,scale=2'",
        "normal-gamma, 'shape=1.2,rate=2'"
    })
    void contoursHoldTheirStatedMass(String model, String spread) {
        int draws = 40_000;
        Posed problem = Samples.problem(model, "mean=1,kappa=2," + spread);
        double[][] columns = new double[2][draws];
        problem.posterior().fill(Chunks.stream(5, 0), columns, draws);
        JsonNode plot = Plots.in(Samples.update(problem)).get(2);
        DoubleUnaryOperator y = plot.at("/y/title").asText().contains("log scale") ? Math::log10 : value -> value;
        double[] masses = {0.95, 0.8, 0.5};
        for (int c = 0; c < masses.length; c++) {
            double[][] outline = Plots.points(plot.get("layers").get(c));
            var region = new Path2D.Double();
            region.moveTo(outline[0][0], outline[0][1]);
            Arrays.stream(outline).forEach(point -> region.lineTo(point[0], point[1]));
            double inside = (double) IntStream.range(0, draws)
                    .filter(i -> region.contains(columns[0][i], y.applyAsDouble(columns[1][i])))
                    .count();
            assertThat(inside / draws).isCloseTo(masses[c], within(5 * Math.sqrt(masses[c] * (1 - masses[c]) / draws)));
        }
    }

    /** At the stated rate of 1 in 100, four or more of 30 leave the band once in 4,500 runs. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bandHoldsRightDrawsThatAreWeightedOrAutocorrelated(boolean weighted) {
        long outside = LongStream.range(0, 30)
                .mapToObj(seed -> weighted ? Samples.weighted(3000, seed) : Draws.chains(Samples.chain(0.9, 0, seed)))
                .filter(draws -> Samples.check(draws).contains("outside the band"))
                .count();
        assertThat(outside).isLessThan(4);
    }

    @Test
    void shiftedDrawsFailAndLeaveTheBand() {
        String page = Samples.check(Draws.independent(Samples.chain(0, 0.3, 1)));
        assertThat(page).contains("FAIL", "too high", "outside the band");
        double deepest = Arrays.stream(Plots.layer(Plots.in(page).get(1), "draws − exact"))
                .mapToDouble(point -> point[1])
                .min()
                .orElseThrow();
        // By the DKW bound, a miss of 0.05 comes once in a million.
        assertThat(deepest).isCloseTo(-NormalDistribution.of(0, 1).probability(-0.15, 0.15), within(0.05));
    }

    /** The gap of 20,000 right draws passes 0.02 once in four million, by the DKW bound. */
    @ParameterizedTest
    @EnumSource(Spread.class)
    void spreadIsPlottedAsTheDrawsStateIt(Spread spread) {
        Posed problem = Samples.problem("normal-gamma", "mean=0,kappa=1,shape=5,rate=20");
        double[][] columns = new double[2][20_000];
        problem.posterior().fill(Chunks.stream(3, 0), columns, columns[0].length);
        Draws draws = Draws.independent(
                columns[0],
                Arrays.stream(columns[1]).map(t -> Math.pow(t, spread.power())).toArray());
        List<JsonNode> plots = Plots.in(Samples.check(problem, Optional.of(spread), draws));
        assertThat(plots.get(3).at("/x/title").asText()).isEqualToIgnoringCase(spread.name());
        assertThat(Arrays.asList(Plots.layer(plots.get(4), "draws − exact")))
                .isNotEmpty()
                .allMatch(point -> Math.abs(point[1]) < 0.02);
        double[][] logErrors = Plots.layer(plots.get(5), "error in sds");
        assertThat(Math.pow(10, logErrors[logErrors.length - 1][1])).isLessThan(5 / Math.sqrt(20_000));
    }

    @Test
    void samplerThatGaveUpAndDrawsWithNaNStillGiveAPage() {
        assertThat(Samples.gaveUp()).contains("INCONCLUSIVE", "no envelope fits");
        assertThat(Samples.check(Draws.chains(new double[] {0.1, Double.NaN, 0.3})))
                .contains("FAIL", "a draw is NaN");
    }

    @Test
    void longListsAreCutAndSaySo() {
        String page = Samples.groups(300);
        assertThat(page).contains("Only the first 100 of 300 groups").hasSizeLessThan(MOST_CHARACTERS);
        assertThat(Plots.in(page).get(0).at("/y/names/0").asText()).isEqualTo(Samples.HOSTILE);
        assertThat(Samples.check(Draws.chains(Samples.normals(500_000, 1, 1))))
                .contains("One draw in 250")
                .hasSizeLessThan(MOST_CHARACTERS);
    }

    @Test
    void suitePageLeadsWithWhatFailed() {
        assertThat(Samples.validate())
                .containsSubsequence(
                        "2 of 4 cases passed", "p is 0.3 sd too low", "too few", "0.0047 sd", "4 of 5 between");
    }

    /** Its axes have a length, and something of each plot lies within them. */
    private static void assertReadable(String name, String page) {
        assertThat(page).as(name).hasSizeLessThan(MOST_CHARACTERS);
        assertThat(page.substring(0, page.indexOf("<script>"))).as(name).doesNotContain("NaN", "Infinity");
        assertThat(Plots.in(page)).as(name).isNotEmpty().allSatisfy(plot -> {
            double[] x = Plots.domain(plot, "x");
            double[] y = Plots.domain(plot, "y");
            assertThat(x[1]).isGreaterThan(x[0]);
            assertThat(Math.abs(y[1] - y[0])).isPositive();
            assertThat(plot.get("layers").valueStream().flatMap(layer -> Arrays.stream(Plots.points(layer))))
                    .anyMatch(point -> point[0] >= x[0] && point[0] <= x[1] && (point[1] - y[0]) / (y[1] - y[0]) > 0.1);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "normal-normal, 'mean=1.7e18,sd=100'",
        "normal-normal, 'mean=1,sd=1e-40'",
        "normal-gamma, 'mean=-1e9,kappa=1,shape=0.5,rate=1e-15'",
        "normal-gamma, 'mean=1.7e18,kappa=1,shape=0.05,rate=1'"
    })
    void anSdBelowTheRoundingOfTheMeanStillHasAnAxis(String model, String prior) {
        JsonNode plot = Plots.in(Samples.update(Samples.problem(model, prior))).get(0);
        double[] domain = Plots.domain(plot, "x");
        assertThat(domain[0]).isNegative();
        assertThat(domain[1]).isPositive();
    }
}
