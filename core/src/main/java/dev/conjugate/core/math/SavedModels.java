package dev.conjugate.core.math;

import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;

/** Names and restores the class of beliefs that are saved within another state. */
public final class SavedModels {
    private static final String OWN_PACKAGE = "dev.conjugate.core.model.";

    private SavedModels() {}

    /** The library's own models go by their simple names. */
    public static String nameOf(Class<?> type) {
        return type.getName().equals(OWN_PACKAGE + type.getSimpleName()) ? type.getSimpleName() : type.getName();
    }

    /** Calls the {@code restore} of the named class, which must be a value of that kind. */
    public static <T> T restore(Class<T> kind, String model, Map<String, ?> state) {
        try {
            // The class is not initialised unless it is one of these.
            Class<?> type =
                    Class.forName(model.contains(".") ? model : OWN_PACKAGE + model, false, kind.getClassLoader());
            if (Value.class.isAssignableFrom(type) && kind.isAssignableFrom(type)) {
                return kind.cast(type.getMethod("restore", Map.class).invoke(null, state));
            }
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new InvalidValueException("model", "cannot be restored: " + e);
        }
        throw new InvalidValueException(
                "model", "must be a " + kind.getSimpleName() + " that extends Value, but was " + model);
    }
}
