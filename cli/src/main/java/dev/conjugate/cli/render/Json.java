package dev.conjugate.cli.render;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.conjugate.cli.result.Named;
import dev.conjugate.cli.result.Standings;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.SavedForm;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Streams a result as JSON: a record is an object of its components, as Jackson's annotations on them say. An empty
 * {@link Optional} is left out, a {@link Judgement} is always unwrapped, and a number that is not finite is {@code null}.
 *
 * <p>Jackson's own mapper would do the same, but starting it would make a small update take half as long again.
 */
public final class Json {
    private static final double LARGEST_WHOLE = 1e15;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private record Member(SerializedString key, Method accessor, boolean isUnwrapped, boolean isLeftOutIfEmpty) {}

    /** A way to write the values of one class. */
    private interface Form {
        void write(Json json, Object value) throws IOException;
    }

    /** How a class is written as a value, and how as the members of an object. */
    private record Shape(Form value, Form members) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(valueForm(type), membersForm(type));
        }
    };

    private final JsonGenerator out;
    private final JsonLayout layout;

    /** @param depth that of the objects around what this one writes */
    private Json(Writer writer, int depth) throws IOException {
        layout = new JsonLayout(depth);
        out = FACTORY.createGenerator(writer).setPrettyPrinter(layout).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    }

    /** Writes the result and a line end, and leaves the writer open. */
    public static void write(Writer writer, Record result) {
        try {
            var json = new Json(writer, 0);
            json.value(result);
            json.out.writeRaw('\n');
            json.out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Form valueForm(Class<?> type) {
        if (type == Double.class) {
            return (json, value) -> json.number((Double) value);
        } else if (type == OptionalDouble.class) {
            return (json, value) -> json.number(((OptionalDouble) value).orElse(Double.NaN));
        } else if (type == double[].class) {
            return (json, value) -> json.numbers((double[]) value);
        } else if (type == Interval.class) {
            return (json, value) -> json.numbers(((Interval) value).lower(), ((Interval) value).upper());
        } else if (type == double[][].class) {
            return (json, value) -> json.list(Arrays.asList((double[][]) value));
        } else if (type == Belief.class) {
            return (json, value) -> json.value(SavedForm.of((Belief) value));
        } else if (type == Hyperparameters.class) {
            return (json, value) -> json.object(((Hyperparameters) value).asMap());
        } else if (Model.class.isAssignableFrom(type) || Enum.class.isAssignableFrom(type)) {
            return (json, value) -> json.out.writeString(value.toString());
        } else if (List.class.isAssignableFrom(type)) {
            return (json, value) -> json.list((List<?>) value);
        } else if (!type.isRecord() && !Map.class.isAssignableFrom(type)) {
            return (json, value) -> json.out.writeObject(value);
        }
        for (Method method : type.isRecord() ? type.getDeclaredMethods() : new Method[0]) {
            if (method.isAnnotationPresent(JsonValue.class)) {
                return (json, value) -> json.value(call(method, value));
            }
        }
        return Json::object;
    }

    private static Form membersForm(Class<?> type) {
        if (Map.class.isAssignableFrom(type)) {
            return (json, owner) -> json.entries((Map<?, ?>) owner);
        } else if (List.class.isAssignableFrom(type)) {
            return (json, owner) -> json.named((List<?>) owner);
        } else if (type == Standings.class) {
            return (json, owner) -> json.groups((Standings) owner);
        }
        Member[] members = members(type);
        return (json, owner) -> {
            for (Member member : members) {
                json.component(member, call(member.accessor, owner));
            }
        };
    }

    private static Member[] members(Class<?> type) {
        List<Member> members = new ArrayList<>();
        for (RecordComponent component : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            Method accessor = component.getAccessor();
            JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
            if (!accessor.isAnnotationPresent(JsonIgnore.class)) {
                // This spares each call a check of its caller.
                accessor.trySetAccessible();
                members.add(new Member(
                        new SerializedString(renamed == null ? component.getName() : renamed.value()),
                        accessor,
                        accessor.isAnnotationPresent(JsonUnwrapped.class),
                        accessor.isAnnotationPresent(JsonInclude.class)));
            }
        }
        return members.toArray(Member[]::new);
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null) {
            out.writeNull();
        } else {
            SHAPES.get(value.getClass()).value.write(this, value);
        }
    }

    private void object(Object owner) throws IOException {
        out.writeStartObject();
        SHAPES.get(owner.getClass()).members.write(this, owner);
        out.writeEndObject();
    }

    private void list(List<?> list) throws IOException {
        if (!list.isEmpty() && list.get(0) instanceof Named) {
            object(list);
            return;
        }
        out.writeStartArray();
        for (Object element : list) {
            value(element);
        }
        out.writeEndArray();
    }

    private void entries(Map<?, ?> map) throws IOException {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.writeFieldName((String) entry.getKey());
            value(entry.getValue());
        }
    }

    private void named(List<?> list) throws IOException {
        for (Object element : list) {
            out.writeFieldName(((Named) element).name());
            value(element);
        }
    }

    /** Each batch is written as an object of its own, on the thread that answered it, and joins this one without its braces. */
    private void groups(Standings groups) {
        int depth = layout.depth() - 1;
        groups.forEachBatch(batch -> text(batch, depth), text -> {
            try {
                layout.join(out, text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static char[] text(List<Standings.Standing> batch, int depth) {
        var text = new CharArrayWriter(1024 * batch.size());
        try {
            var json = new Json(text, depth);
            json.object(batch);
            json.out.close();
            return text.toCharArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void component(Member member, @Nullable Object given) throws IOException {
        Object value = given;
        if (given instanceof Optional<?> optional) {
            if (optional.isEmpty()) {
                return;
            }
            value = optional.get();
        }
        if (value instanceof Judgement || (member.isUnwrapped && value != null)) {
            SHAPES.get(value.getClass()).members.write(this, value);
        } else if (!(member.isLeftOutIfEmpty
                && (List.of().equals(value) || Map.of().equals(value)))) {
            out.writeFieldName(member.key);
            value(value);
        }
    }

    private void numbers(double... numbers) throws IOException {
        out.writeStartArray();
        for (double number : numbers) {
            number(number);
        }
        out.writeEndArray();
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

    private static @Nullable Object call(Method accessor, Object owner) {
        try {
            return accessor.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
