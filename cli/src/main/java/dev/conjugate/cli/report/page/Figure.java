package dev.conjugate.cli.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Layers on two axes, first at the back, with a caption that also serves those who cannot see them. */
public record Figure(String title, PlotAxis x, PlotAxis y, Shape shape, List<Layer> layers, String caption) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final MathContext DIGITS = new MathContext(11);

    public enum Shape {
        /** High enough for one interval. */
        STRIP,
        SMALL,
        NORMAL,
        TALL,
        /** As high as the names on its y axis need. */
        ROWS
    }

    /** What {@code charts.js} draws from: each record is an object of its components, and each point a pair. */
    public String json() {
        var text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(out, this);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, Object value) throws IOException, ReflectiveOperationException {
        if (value instanceof Layer.Point point) {
            write(out, List.of(point.x(), point.y()));
        } else if (value instanceof Record) {
            out.writeStartObject();
            for (var component : value.getClass().getRecordComponents()) {
                out.writeFieldName(component.getName());
                write(out, component.getAccessor().invoke(value));
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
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
            out.writeString(value.toString());
        }
    }
}
