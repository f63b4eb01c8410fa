package dev.conjugate.cli.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** Layers on two axes, first at the back. {@code charts.js} draws it from its JSON. */
public record Plot(Axis x, Axis y, Shape shape, List<Layer> layers) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final MathContext DIGITS = new MathContext(7);

    public enum Shape {
        SMALL,
        NORMAL,
        TALL,
        /** As high as the labels of its y axis need. */
        ROWS
    }

    public String json() {
        var text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            out.writeStartObject();
            out.writeStringField("shape", lowerCase(shape));
            write(out, "x", x);
            write(out, "y", y);
            out.writeArrayFieldStart("layers");
            for (Layer layer : layers) {
                write(out, layer);
            }
            out.writeEndArray();
            out.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, String name, Axis axis) throws IOException {
        out.writeObjectFieldStart(name);
        out.writeStringField("title", axis.title());
        out.writeFieldName("domain");
        writePair(out, axis.from(), axis.to());
        if (axis.ticks().isPresent()) {
            out.writeArrayFieldStart("ticks");
            for (var tick : new TreeMap<>(axis.ticks().get()).entrySet()) {
                out.writeStartArray();
                out.writeNumber(tick.getKey());
                out.writeString(tick.getValue());
                out.writeEndArray();
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    private static void write(JsonGenerator out, Layer layer) throws IOException {
        out.writeStartObject();
        out.writeStringField("mark", lowerCase(layer.mark()));
        out.writeStringField("ink", lowerCase(layer.ink()));
        out.writeStringField("label", layer.label());
        out.writeArrayFieldStart("points");
        for (Layer.Point point : layer.points()) {
            writePair(out, point.x(), point.y());
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private static void writePair(JsonGenerator out, double... pair) throws IOException {
        out.writeStartArray();
        for (double value : pair) {
            if (Double.isNaN(value)) {
                out.writeNull();
            } else {
                double finite = Math.max(-1e308, Math.min(1e308, value));
                out.writeNumber(new BigDecimal(finite, DIGITS).stripTrailingZeros());
            }
        }
        out.writeEndArray();
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
