package dev.conjugate.validation.catalogue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user chooses about a model, besides the prior's hyperparameters.
 *
 * @param columns as {@link Schema.Columns} describes them; none if the fields are fixed
 * @param scalePrior present just if the model has an unknown scale that is not conjugate
 */
public record Design(List<String> columns, boolean hasIntercept, Optional<TypedScale> scalePrior) {
    static final Design FIXED = new Design(List.of(), true, Optional.empty());

    Design withColumns(List<String> names) {
        return new Design(List.copyOf(names), hasIntercept, scalePrior);
    }

    Design withoutIntercept() {
        return new Design(columns, false, scalePrior);
    }

    Design withScalePrior(TypedScale scale) {
        return new Design(columns, hasIntercept, Optional.of(scale));
    }

    /** The columns of a regression but its response. */
    List<String> predictors() {
        return columns.subList(0, columns.size() - 1);
    }

    /** The names of a regression's coefficients. */
    public List<String> coefficients() {
        return Stream.concat(Stream.of("intercept").filter(unused -> hasIntercept), predictors().stream())
                .toList();
    }
}
