package dev.conjugate.spark;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.TypedScale;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A prior and its options as the user typed them. It is parsed once for each model that a state names. */
final class PriorText implements Serializable {
    private static final String MIXTURE = "mixture";
    private static final String SCALE_PRIOR = "scale-prior";
    private static final String INTERCEPT = "intercept";

    /** The options that describe a prior. */
    static final List<String> OPTIONS = List.of(MIXTURE, SCALE_PRIOR, INTERCEPT);

    private final String text;
    private final Map<String, String> options;
    private final transient Map<ModelName, Belief> parsed = new ConcurrentHashMap<>();

    PriorText(String text, Map<String, String> options) {
        this.text = text;
        this.options = Map.copyOf(options);
    }

    private Object readResolve() {
        return new PriorText(text, options);
    }

    Belief of(ModelName model) {
        return parsed.computeIfAbsent(
                model, name -> parse(designed(name.model())).belief());
    }

    private Model designed(Model model) {
        String scalePrior = options.get(SCALE_PRIOR);
        if (scalePrior == null && model.hasScalePrior()) {
            throw new InputException(model + " needs the option " + SCALE_PRIOR + ", which is one of: "
                    + String.join("  ", TypedScale.forms()));
        }
        boolean hasIntercept = Values.whole(Field.flag(INTERCEPT), options.getOrDefault(INTERCEPT, "true")) == 1;
        Model line = hasIntercept ? model : model.withoutIntercept();
        return scalePrior == null ? line : line.withScalePrior(scalePrior);
    }

    private Prior parse(Model model) {
        String mixture = options.get(MIXTURE);
        if (mixture == null) {
            return parse(model, text);
        }
        double[] weights = Arrays.stream(mixture.split(",", -1))
                .mapToDouble(weight -> Values.real("each weight of the mixture", weight))
                .toArray();
        return Mixtures.of(
                weights,
                Arrays.stream(text.split(";", -1))
                        .map(part -> parse(model, part))
                        .toList());
    }

    private static Prior parse(Model model, String text) {
        return text.strip().equalsIgnoreCase("reference") ? model.referencePrior() : model.prior(text);
    }

    @Override
    public String toString() {
        return text;
    }
}
