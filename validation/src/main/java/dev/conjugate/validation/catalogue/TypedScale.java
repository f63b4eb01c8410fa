package dev.conjugate.validation.catalogue;

import dev.conjugate.core.hierarchy.ScalePrior;
import dev.conjugate.sampling.model.ScaleDensity;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The prior of an unknown scale as it was typed, such as {@code half-cauchy,scale=5}. Each side builds its own from this. */
public final class TypedScale {
    private enum Form {
        FLAT(n -> ScalePrior.flat(), n -> ScaleDensity.flat()),
        HALF_NORMAL(n -> ScalePrior.halfNormal(n[0]), n -> ScaleDensity.halfNormal(n[0]), "scale"),
        HALF_CAUCHY(n -> ScalePrior.halfCauchy(n[0]), n -> ScaleDensity.halfT(1, n[0]), "scale"),
        HALF_T(n -> ScalePrior.halfT(n[0], n[1]), n -> ScaleDensity.halfT(n[0], n[1]), "df", "scale"),
        EXPONENTIAL(n -> ScalePrior.exponential(n[0]), n -> ScaleDensity.exponential(n[0]), "rate"),
        LOG_NORMAL(n -> ScalePrior.logNormal(n[0], n[1]), n -> ScaleDensity.logNormal(n[0], n[1]), "meanlog", "sdlog");

        @SuppressWarnings("ImmutableEnumChecker") // lambdas without state
        private final Function<double[], ScalePrior> exact;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Function<double[], ScaleDensity> density;

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> names;

        Form(Function<double[], ScalePrior> exact, Function<double[], ScaleDensity> density, String... names) {
            this.exact = exact;
            this.density = density;
            this.names = List.of(names);
        }

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Form form;
    private final double[] numbers;
    private final ScalePrior exact;

    private TypedScale(Form form, double[] numbers) {
        this.form = form;
        this.numbers = numbers;
        exact = form.exact.apply(numbers);
    }

    /** Every form that {@link #parse} takes, such as {@code half-t,df=VALUE,scale=VALUE}. */
    public static List<String> forms() {
        return Arrays.stream(Form.values())
                .map(form -> text(form, form.names.stream().map(name -> name + "=VALUE")))
                .toList();
    }

    static TypedScale parse(String text) {
        String[] parts = text.split(",", 2);
        String label = Values.clean(parts[0]).toLowerCase(Locale.ROOT);
        List<String> labels = Arrays.stream(Form.values()).map(Form::label).toList();
        if (!labels.contains(label)) {
            throw Wording.unknown("family", label, labels);
        }
        Form form = Form.values()[labels.indexOf(label)];
        Map<String, String> typed = Assignments.parse(parts.length > 1 ? parts[1] : "");
        if (form == Form.FLAT && !typed.isEmpty()) {
            throw new InputException("flat takes no numbers");
        }
        return new TypedScale(form, Hyperparameters.parse(typed).inOrder(form.names));
    }

    /** Such as {@code half-cauchy}. */
    public String family() {
        return form.label();
    }

    public Map<String, Double> numbers() {
        Map<String, Double> named = new LinkedHashMap<>();
        form.names.forEach(name -> named.put(name, numbers[named.size()]));
        return named;
    }

    ScalePrior exact() {
        return exact;
    }

    ScaleDensity density() {
        return form.density.apply(numbers);
    }

    /** The text from which {@link #parse} builds the same prior. */
    @Override
    public String toString() {
        return text(
                form, numbers().entrySet().stream().map(pair -> pair.toString().replaceFirst("\\.0$", "")));
    }

    private static String text(Form form, Stream<String> pairs) {
        return Stream.concat(Stream.of(form.label()), pairs).collect(Collectors.joining(","));
    }
}
