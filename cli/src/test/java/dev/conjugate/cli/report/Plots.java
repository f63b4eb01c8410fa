package dev.conjugate.cli.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the plots back out of a page. */
final class Plots {
    private static final Pattern PLOT = Pattern.compile("data-plot=\"([^\"]*)\"");
    private static final ObjectMapper JSON = new ObjectMapper();

    private Plots() {}

    static List<JsonNode> in(String page) {
        return PLOT.matcher(page).results().map(match -> parse(match.group(1))).toList();
    }

    /** The x and y of each point of the layer with that label; a gap is NaN. */
    static double[][] layer(JsonNode plot, String label) {
        JsonNode layer = plot.get("layers")
                .valueStream()
                .filter(one -> one.get("label").asText().equals(label))
                .findFirst()
                .orElseThrow();
        return points(layer);
    }

    static double[][] points(JsonNode layer) {
        return layer.get("points").valueStream().map(Plots::pair).toArray(double[][]::new);
    }

    static double[] domain(JsonNode plot, String axis) {
        return new double[] {
            plot.get(axis).get("from").asDouble(), plot.get(axis).get("to").asDouble()
        };
    }

    private static double[] pair(JsonNode pair) {
        return pair.valueStream()
                .mapToDouble(number -> number.asDouble(Double.NaN))
                .toArray();
    }

    private static JsonNode parse(String attribute) {
        try {
            return JSON.readTree(attribute
                    .replace("&#34;", "\"")
                    .replace("&#39;", "'")
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&amp;", "&"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
