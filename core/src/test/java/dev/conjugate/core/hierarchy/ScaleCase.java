package dev.conjugate.core.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A posterior with one unknown scale, with answers that were computed elsewhere. Those of {@code scales.json} invert the
 * whole precision matrix to 140 digits at each point of a fixed grid, and leave out the moments that do not exist.
 */
record ScaleCase(JsonNode json) {
    /** In posterior sds. */
    private static final double TOLERANCE = 1e-8;

    static Stream<ScaleCase> of(String model, String... files) {
        return Arrays.stream(files)
                .flatMap(ScaleCase::read)
                .filter(each -> each.get("model").asText().equals(model))
                .map(ScaleCase::new);
    }

    private static Stream<JsonNode> read(String file) {
        try (InputStream in = ScaleCase.class.getResourceAsStream("/reference/" + file)) {
            return StreamSupport.stream(new ObjectMapper().readTree(in).spliterator(), false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> options() {
        return StreamSupport.stream(json.get("options").spliterator(), false)
                .map(JsonNode::asText)
                .toList();
    }

    List<String> option(String name) {
        return List.of(options().get(options().indexOf(name) + 1).split(",", -1));
    }

    ScalePrior scalePrior() {
        List<String> parts = option("--scale-prior");
        Map<String, Object> state = new HashMap<>(Map.of("family", parts.get(0)));
        parts.stream()
                .skip(1)
                .map(part -> part.split("=", -1))
                .forEach(pair -> state.put(pair[0], Double.valueOf(pair[1])));
        return ScalePrior.restore(state);
    }

    <S extends Summary<S>> void check(Conjugate<S> prior, S data) {
        JsonNode expected = json.get("expected");
        assertThat(prior.isProper()).isEqualTo(!expected.get("logEvidence").isNull());
        if (prior.isProper()) {
            assertThat(prior.logEvidence(data))
                    .isCloseTo(expected.get("logEvidence").asDouble(), within(TOLERANCE));
        }
        Map<String, Continuous> laws = new HashMap<>();
        prior.update(data)
                .marginals()
                .forEach(marginal -> laws.put(marginal.name(), marginal.law().orElseThrow()));
        expected.get("parameters")
                .properties()
                .forEach(entry ->
                        check(entry.getKey(), Objects.requireNonNull(laws.get(entry.getKey())), entry.getValue()));
    }

    static void check(String name, Continuous law, JsonNode expected) {
        double lower = expected.at("/interval/0").asDouble(Double.NEGATIVE_INFINITY);
        double upper = expected.at("/interval/1").asDouble(Double.POSITIVE_INFINITY);
        var close = within(TOLERANCE * Math.min(expected.path("sd").asDouble(Double.POSITIVE_INFINITY), upper - lower));
        assertThat(Double.isFinite(law.getMean()))
                .as(name + " has a mean")
                .isEqualTo(expected.has("mean") || expected.has("sd"));
        assertThat(Double.isFinite(law.standardDeviation()))
                .as(name + " has an sd")
                .isEqualTo(expected.has("sd"));
        if (expected.has("beyond")) {
            double tail = law.survivalProbability(expected.get("beyond").get(0).asDouble());
            assertThat(tail / expected.get("beyond").get(1).asDouble())
                    .as(name + " tail")
                    .isCloseTo(1, within(1e-7));
        }
        if (expected.has("mean")) {
            assertThat(law.getMean())
                    .as(name + " mean")
                    .isCloseTo(expected.get("mean").asDouble(), close);
        }
        if (expected.has("sd")) {
            double sd = expected.get("sd").asDouble();
            assertThat(law.standardDeviation()).as(name + " sd").isCloseTo(sd, within(TOLERANCE * sd));
        }
        if (expected.has("median")) {
            assertThat(law.median())
                    .as(name + " median")
                    .isCloseTo(expected.get("median").asDouble(), close);
        }
        if (expected.has("interval")) {
            assertThat(law.interval(0.95).lower()).as(name + " lower").isCloseTo(lower, close);
            assertThat(law.interval(0.95).upper()).as(name + " upper").isCloseTo(upper, close);
        }
        checkRegion(name, law, 0.95);
        checkRegion(name, law, 0.5);
    }

    /** The definition: the right probability, equal density at the free ends, more inside and less outside. */
    static void checkRegion(String name, Continuous law, double level) {
        List<Interval> region = law.highestDensityRegion(level);
        assertThat(region.stream()
                        .mapToDouble(piece -> law.probability(piece.lower(), piece.upper()))
                        .sum())
                .as(name + " region")
                .isCloseTo(level, within(TOLERANCE));
        double height = law.logDensity(region.get(0).upper());
        region.stream()
                .flatMap(piece -> Stream.of(piece.lower(), piece.upper()))
                .filter(end -> end != law.getSupportLowerBound() && end != law.getSupportUpperBound())
                .forEach(end -> assertThat(law.logDensity(end))
                        .as(name + " end")
                        .isCloseTo(height, within(3e-8 + rounding(law, end))));
        for (int i = 0; i < 20; i++) {
            double x = law.inverseCumulativeProbability((i + 0.3) / 20);
            assertThat(law.logDensity(x) > height)
                    .as(name + " at " + x)
                    .isEqualTo(region.stream().anyMatch(piece -> piece.contains(x)));
        }
    }

    /** A root is good to two doubles, and beside 1 the density changes noticeably from one to the next. */
    private static double rounding(Continuous law, double x) {
        return 2 * Math.abs(law.logDensity(Math.nextDown(x)) - law.logDensity(x));
    }

    @Override
    public String toString() {
        return json.get("name").asText();
    }
}
