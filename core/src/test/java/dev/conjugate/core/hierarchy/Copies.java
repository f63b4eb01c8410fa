package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;

/** A value after it has been written and read again. */
public final class Copies {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Copies() {}

    public static Object byJson(Object value) throws IOException {
        return JSON.readValue(JSON.writeValueAsString(value), value.getClass());
    }

    @SuppressWarnings("unchecked") // it was written as a T
    public static <T> T byStream(T value) throws IOException, ClassNotFoundException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }
}
