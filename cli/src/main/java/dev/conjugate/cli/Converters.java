package dev.conjugate.cli;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.util.function.Predicate;
import java.util.function.Supplier;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parse numeric options strictly, and the same way in every locale. */
final class Converters {
    private Converters() {}

    /** A count of at least 1, which may be spelt {@code 1e8}. */
    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return checked(() -> Values.count("it", text), count -> count >= 1, "be at least 1", text);
        }
    }

    static final class Fraction implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return checked(() -> Values.real("it", text), value -> value > 0 && value < 1, "lie between 0 and 1", text);
        }
    }

    static final class Share implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return checked(
                    () -> Values.real("it", text), value -> value > 0 && value <= 1, "be above 0 and at most 1", text);
        }
    }

    static final class Real implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return checked(() -> Values.real("it", text), Double::isFinite, "be finite", text);
        }
    }

    static final class Positive implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return checked(() -> Values.real("it", text), value -> value > 0, "be positive", text);
        }
    }

    private static <T> T checked(Supplier<T> parse, Predicate<T> isAllowed, String must, String text) {
        T value;
        try {
            value = parse.get();
        } catch (InputException e) {
            throw new TypeConversionException(e.getMessage());
        }
        if (!isAllowed.test(value)) {
            throw new TypeConversionException("it must " + must + ", but was " + text);
        }
        return value;
    }
}
