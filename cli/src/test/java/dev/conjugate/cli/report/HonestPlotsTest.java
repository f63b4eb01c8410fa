package dev.conjugate.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Regime;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plot has the shape of its law, and says what it bends or leaves out. */
class HonestPlotsTest {
    @ParameterizedTest
    @ValueSource(strings = {"0.001", "0.05", "0.25", "0.5", "1", "1.5", "4", "1e6"})
    void onePeakIsDrawnAsOne(String shape) {
        for (String size : List.of("1e-200", "1e-6", "1", "1e200")) {
            for (String mean : List.of("0", "-3", "1e9", "1e300")) {
                assertPeaks(1, "normal-gamma", "mean=" + mean + ",kappa=1,shape=" + shape + ",rate=" + size);
            }
            assertPeaks(1, "inverse-gamma-normal", "shape=" + shape + ",scale=" + size);
            assertPeaks(1, "pareto-uniform", "shape=" + shape + ",minimum=" + size);
        }
        assertPeaks(1, "beta-binomial", "alpha=" + shape + ",beta=300");
        assertPeaks(1, "beta-binomial", "alpha=300,beta=" + shape);
    }

    @ParameterizedTest
    @CsvSource({"0.5,0.5", "0.05,0.05", "0.001,0.001", "0.01,0.6", "0.6,0.01", "0.001,0.9", "0.9,1e-5"})
    void uShapeKeepsBothArms(String alpha, String beta) {
        assertPeaks(2, "beta-binomial", "alpha=" + alpha + ",beta=" + beta);
    }

    @ParameterizedTest
    @EnumSource(Catalogue.class)
    void bentAxesAndCutTailsAreDeclared(Catalogue entry) {
        for (Regime regime : entry.model().regimes()) {
            for (JsonNode plot : densities(Samples.update(regime.pose()))) {
                String caption = plot.get("caption").asText();
                boolean isLog = plot.at("/x/ticks").asText().equals("DECADES");
                assertThat(caption.contains("logarithmic")).as(regime.name()).isEqualTo(isLog);
                assertThat(plot.at("/x/title").asText().contains("log scale")).isEqualTo(isLog);
                if (!caption.contains("narrower than")) {
                    assertThat(area(plot) + offAxis(caption))
                            .as("%s: %s", regime.name(), caption)
                            .isCloseTo(1, within(0.02));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.25, 0.5})
    void heavyTailsKeepALinearAxisAndStateTheMassBeyondIt(double shape) {
        JsonNode plot = plots("normal-gamma", "mean=0,kappa=1,shape=" + shape + ",rate=" + shape)
                .get(0);
        double[] x = Plots.domain(plot, "x");
        assertThat(plot.at("/x/title").asText()).isEqualTo("mu");
        assertThat(offAxis(plot.get("caption").asText()))
                .isCloseTo(1 - TDistribution.of(2 * shape).probability(x[0], x[1]), within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"1e300,1", "1e300,1e290", "-1e305,1e304", "1.7e308,1e300", "1.5e308,1e306"})
    void hugeMeanIsOnItsAxis(String mean, String sd) {
        assertPeaks(1, "normal-normal", "mean=" + mean + ",sd=" + sd);
        JsonNode plot = plots("normal-normal", "mean=" + mean + ",sd=" + sd).get(0);
        assertThat(area(plot)).isCloseTo(1, within(0.05));
    }

    @Test
    void eachCoefficientFillsItsOwnAxis() {
        List<JsonNode> strips = withLayer(Samples.regression(), "median");
        assertThat(strips)
                .extracting(plot -> plot.get("title").asText())
                .contains("beta[intercept]", "beta[a]", "variance");
        assertThat(strips).allSatisfy(plot -> {
            double[][] interval = Plots.layer(plot, "95% interval");
            double[] x = Plots.domain(plot, "x");
            assertThat(interval.length).isEqualTo(2);
            assertThat((interval[1][0] - interval[0][0]) / (x[1] - x[0])).isBetween(0.25, 1.0);
        });
    }

    @Test
    void sharesAndGroupsKeepACommonAxis() {
        for (String page : List.of(
                Samples.update(Samples.problem("dirichlet-multinomial", "a=2,b=30,c=500")), Samples.groups(3))) {
            assertThat(withLayer(page, "median"))
                    .singleElement()
                    .satisfies(plot -> assertThat(plot.at("/y/names")).hasSize(3));
        }
    }

    @Test
    void chainStuckFarAwayIsOnTheAxis() {
        var draws = Draws.chains(Samples.chain(0, 0, 1), Samples.chain(0, 0, 2), Samples.chain(0, 5000, 3));
        JsonNode traces = withLayer(Samples.check(draws), "exact 95% interval").get(0);
        assertThat(Plots.domain(traces, "y")[1]).isGreaterThan(5000);
    }

    private static void assertPeaks(int expected, String model, String prior) {
        for (JsonNode plot : densities(Samples.update(Samples.problem(model, prior)))) {
            double[] heights = Arrays.stream(Plots.layer(plot, "posterior"))
                    .mapToDouble(point -> point[1])
                    .toArray();
            assertThat(peaks(heights, 1e-4 * Plots.domain(plot, "y")[1]))
                    .as("%s %s: %s", model, prior, plot.get("title"))
                    .isEqualTo(expected);
        }
    }

    /** How often the curve rises, from zero at the start, by more than the least step that counts. */
    private static int peaks(double[] heights, double step) {
        int peaks = 0;
        boolean isRising = false;
        double extreme = 0;
        for (double height : heights) {
            if (isRising ? height < extreme - step : height > extreme + step) {
                isRising = !isRising;
                peaks += isRising ? 1 : 0;
            }
            extreme = isRising ? Math.max(extreme, height) : Math.min(extreme, height);
        }
        return peaks;
    }

    private static double area(JsonNode plot) {
        double[][] points = Plots.layer(plot, "posterior");
        // The first and last points are the ends of the axis; the others are the middles of equal cells.
        return Arrays.stream(points, 1, points.length - 1)
                .mapToDouble(point -> point[1])
                .average()
                .orElseThrow();
    }

    private static double offAxis(String caption) {
        return Pattern.compile("([\\d.]+)% to the (left|right)")
                .matcher(caption)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group(1)) / 100)
                .sum();
    }

    private static List<JsonNode> plots(String model, String prior) {
        return densities(Samples.update(Samples.problem(model, prior)));
    }

    private static List<JsonNode> densities(String page) {
        List<JsonNode> plots = withLayer(page, "posterior");
        assertThat(plots).isNotEmpty();
        return plots;
    }

    private static List<JsonNode> withLayer(String page, String label) {
        return Plots.in(page).stream()
                .filter(plot -> plot.findValuesAsText("label").contains(label))
                .toList();
    }
}
