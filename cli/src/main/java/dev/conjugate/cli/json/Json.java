package dev.conjugate.cli.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.conjugate.core.distribution.Interval;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Streams one JSON object. Numbers keep every digit, and one that is not finite is {@code null}. */
public final class Json {
    private static final double LARGEST_WHOLE = 1e15;

    private final JsonGenerator out;

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** Writes an object with these members and a line end, and leaves the writer open. */
    public static void write(Writer writer, Consumer<Json> members) {
        attempt(() -> {
            JsonGenerator out = JsonFactory.builder()
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .build()
                    .createGenerator(writer);
            Separators separators = Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator("");
            out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
            var json = new Json(out);
            json.object(() -> members.accept(json));
            out.writeRaw('\n');
            out.flush();
        });
    }

    /** Names the next value. */
    Json key(String name) {
        attempt(() -> out.writeFieldName(name));
        return this;
    }

    void object(Runnable members) {
        attempt(out::writeStartObject);
        members.run();
        attempt(out::writeEndObject);
    }

    <T> void object(Map<String, T> members, Consumer<T> value) {
        object(() -> members.forEach((name, member) -> {
            key(name);
            value.accept(member);
        }));
    }

    <T> void list(List<T> elements, Consumer<T> element) {
        attempt(out::writeStartArray);
        elements.forEach(element);
        attempt(out::writeEndArray);
    }

    void text(String text) {
        attempt(() -> out.writeString(text));
    }

    void texts(List<String> texts) {
        list(texts, this::text);
    }

    void truth(boolean truth) {
        attempt(() -> out.writeBoolean(truth));
    }

    void count(long count) {
        attempt(() -> out.writeNumber(count));
    }

    void nothing() {
        attempt(out::writeNull);
    }

    void number(double number) {
        if (!Double.isFinite(number)) {
            nothing();
        } else if (number == Math.rint(number) && Math.abs(number) <= LARGEST_WHOLE) {
            count((long) number);
        } else {
            attempt(() -> out.writeNumber(number));
        }
    }

    void number(OptionalDouble number) {
        number(number.orElse(Double.NaN));
    }

    void numbers(double... numbers) {
        list(Arrays.stream(numbers).boxed().toList(), this::number);
    }

    void interval(Interval interval) {
        numbers(interval.lower(), interval.upper());
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
