package dev.conjugate.cli.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Layers on two axes, first at the back. {@code charts.js} draws it from its JSON. */
public record Plot(PlotAxis x, PlotAxis y, Shape shape, List<Layer> layers) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final MathContext DIGITS = new MathContext(7);

    public enum Shape {
        /** One interval, without a legend. */
        STRIP,
        SMALL,
        NORMAL,
        TALL,
        /** As high as the labels of its y axis need. */
        ROWS
    }

    public String json() {
        var text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(out, Map.of("shape", shape, "x", x, "y", y, "layers", layers));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, Object value) throws IOException {
        if (value instanceof PlotAxis axis) {
            Map<String, Object> fields =
                    new HashMap<>(Map.of("title", axis.title(), "domain", List.of(axis.from(), axis.to())));
            axis.ticks().ifPresent(ticks -> fields.put("ticks", new TreeMap<>(ticks).entrySet()));
            write(out, fields);
        } else if (value instanceof Layer one) {
            write(out, Map.of("mark", one.mark(), "ink", one.ink(), "label", one.label(), "points", one.points()));
        } else if (value instanceof Layer.Point point) {
            write(out, List.of(point.x(), point.y()));
        } else if (value instanceof Map.Entry<?, ?> tick) {
            write(out, List.of(tick.getKey(), tick.getValue()));
        } else if (value instanceof Map<?, ?> fields) {
            out.writeStartObject();
            for (var field : new TreeMap<>(fields).entrySet()) {
                out.writeFieldName(field.getKey().toString());
                write(out, field.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof Double number) {
            // JSON has no infinity and no NaN.
            double finite = Math.max(-1e308, Math.min(1e308, number));
            out.writeNumber(number.isNaN() ? null : new BigDecimal(finite, DIGITS).stripTrailingZeros());
        } else {
            out.writeString(value instanceof Enum<?> name ? name.name().toLowerCase(Locale.ROOT) : value.toString());
        }
    }
}
