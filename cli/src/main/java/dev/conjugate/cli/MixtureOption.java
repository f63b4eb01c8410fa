package dev.conjugate.cli;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Makes a mixture of several priors. */
final class MixtureOption {
    @Option(
            names = "--mixture",
            paramLabel = "W1,W2,...",
            description = "Make each --prior one component of a mixture, with these weights, which sum to 1.")
    @Nullable
    String weights;

    boolean isGiven() {
        return weights != null;
    }

    /**
     * The prior that the {@code --prior} options state. Without weights they are parts of one list of hyperparameters.
     *
     * @param parse makes a prior from the text of one option
     */
    Prior of(List<String> priors, Function<String, Prior> parse) {
        if (weights == null) {
            return parse.apply(String.join(",", priors));
        }
        double[] numbers = Arrays.stream(weights.split(",", -1))
                .mapToDouble(text -> Values.real("each weight of --mixture", text))
                .toArray();
        if (numbers.length != priors.size()) {
            throw new InputException("--mixture needs one weight for each --prior, but has "
                    + Digits.count(numbers.length, "weight") + " for " + Digits.count(priors.size(), "prior"));
        }
        List<Prior> components = new ArrayList<>();
        try {
            priors.forEach(text -> components.add(parse.apply(text)));
        } catch (InputException e) {
            throw new InputException("component " + (components.size() + 1) + " of --mixture: " + e.getMessage(), e);
        }
        try {
            return Mixtures.of(numbers, components);
        } catch (IllegalArgumentException e) {
            throw new InputException("--mixture: " + e.getMessage(), e);
        }
    }
}
