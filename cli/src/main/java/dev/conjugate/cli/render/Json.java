package dev.conjugate.cli.render;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.conjugate.cli.result.Named;
import dev.conjugate.cli.result.Standings;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.SavedForm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Streams a result as JSON: a record is an object of its components, as Jackson's annotations on them say. An empty
 * {@link Optional} is left out, a {@link Judgement} is always unwrapped, and a number that is not finite is {@code null}.
 *
 * <p>Jackson's own mapper would do the same, but starting it would make a small update take half as long again.
 */
public final class Json {
    private static final double LARGEST_WHOLE = 1e15;

    private record Member(String key, Method accessor, boolean isUnwrapped, boolean isLeftOutIfEmpty) {}

    /** How a class of records is written: as its members, unless it has a method that gives a value in their place. */
    private record Shape(List<Member> members, Optional<Method> value) {}

    private final JsonGenerator out;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** Writes the result and a line end, and leaves the writer open. */
    public static void write(Writer writer, Record result) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        try {
            JsonGenerator out = JsonFactory.builder()
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .build()
                    .createGenerator(writer);
            out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
            new Json(out).value(result);
            out.writeRaw('\n');
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void value(@Nullable Object given) throws IOException {
        Object value = given == null ? null : simplified(given);
        if (value instanceof Double number) {
            number(number);
        } else if (value instanceof List<?> list && (list.isEmpty() || !(list.get(0) instanceof Named))) {
            out.writeStartArray();
            for (Object element : list) {
                value(element);
            }
            out.writeEndArray();
        } else if (value instanceof Record || value instanceof Map || value instanceof List) {
            out.writeStartObject();
            members(value);
            out.writeEndObject();
        } else {
            out.writeObject(value);
        }
    }

    /** The value that stands for one of a type that JSON lacks. */
    private Object simplified(Object value) {
        if (value instanceof OptionalDouble number) {
            return number.orElse(Double.NaN);
        } else if (value instanceof double[] vector) {
            return Arrays.stream(vector).boxed().toList();
        } else if (value instanceof double[][] matrix) {
            return Arrays.asList(matrix);
        } else if (value instanceof Interval interval) {
            return List.of(interval.lower(), interval.upper());
        } else if (value instanceof Belief belief) {
            return SavedForm.of(belief);
        } else if (value instanceof Hyperparameters component) {
            return component.asMap();
        } else if (value instanceof Model || value instanceof Enum) {
            return value.toString();
        }
        return value instanceof Record
                ? shape(value).value.map(method -> call(method, value)).orElse(value)
                : value;
    }

    private void members(Object owner) {
        if (owner instanceof Map<?, ?> map) {
            map.forEach((key, value) -> member((String) key, value));
        } else if (owner instanceof List<?> list) {
            list.forEach(element -> member(((Named) element).name(), element));
        } else if (owner instanceof Standings groups) {
            groups.forEach(group -> member(group.name(), group));
        } else {
            shape(owner).members.forEach(member -> component(member, call(member.accessor, owner)));
        }
    }

    private void component(Member member, @Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> component(member, present));
        } else if (value instanceof Judgement || (member.isUnwrapped && value != null)) {
            members(value);
        } else if (!(member.isLeftOutIfEmpty
                && (List.of().equals(value) || Map.of().equals(value)))) {
            member(member.key, value);
        }
    }

    private void member(String key, @Nullable Object value) {
        try {
            out.writeFieldName(key);
            value(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void number(double number) throws IOException {
        if (!Double.isFinite(number)) {
            out.writeNull();
        } else if (number == Math.rint(number) && Math.abs(number) <= LARGEST_WHOLE) {
            out.writeNumber((long) number);
        } else {
            out.writeNumber(number);
        }
    }

    private Shape shape(Object record) {
        return shapes.computeIfAbsent(record.getClass(), Json::shapeOf);
    }

    private static Shape shapeOf(Class<?> type) {
        List<Member> members = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Method accessor = component.getAccessor();
            JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
            if (!accessor.isAnnotationPresent(JsonIgnore.class)) {
                members.add(new Member(
                        renamed == null ? component.getName() : renamed.value(),
                        accessor,
                        accessor.isAnnotationPresent(JsonUnwrapped.class),
                        accessor.isAnnotationPresent(JsonInclude.class)));
            }
        }
        Stream<Method> methods = Arrays.stream(type.getDeclaredMethods());
        return new Shape(
                members,
                methods.filter(method -> method.isAnnotationPresent(JsonValue.class))
                        .findAny());
    }

    private static @Nullable Object call(Method accessor, Object owner) {
        try {
            return accessor.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
