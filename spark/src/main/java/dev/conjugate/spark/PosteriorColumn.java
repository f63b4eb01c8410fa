package dev.conjugate.spark;

import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Update;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;

/** {@code conjugate_posterior}: a state to a struct that describes its posterior. Public only for Spark's generated code. */
public record PosteriorColumn(StructType stateType, PriorText prior, double level) implements Serializable {
    static final StructType TYPE = StructType.fromDDL("""
            hyperparameters STRING,
            logEvidence DOUBLE,
            parameters ARRAY<STRUCT<name: STRING, mean: DOUBLE, sd: DOUBLE, median: DOUBLE, lower: DOUBLE, upper: DOUBLE>>,
            improper STRING""");

    public InternalRow of(InternalRow stored) {
        GroupState state = GroupState.fromRow(stored, stateType);
        Update update = state.update(prior.of(state.model()));
        Map<String, Object> posterior = new HashMap<>();
        posterior.put("hyperparameters", JsonText.of(update.posterior().hyperparameters()));
        update.logEvidence().ifPresent(evidence -> posterior.put("logEvidence", evidence));
        try {
            posterior.put(
                    "parameters",
                    update.marginals().stream().map(this::describe).toList());
        } catch (ImproperException e) {
            posterior.put("improper", String.valueOf(e.getMessage()));
        }
        return PlainValues.toRow(posterior, TYPE);
    }

    private Map<String, Object> describe(Marginal marginal) {
        Map<String, Object> facts =
                new HashMap<>(Map.of("name", marginal.name(), "mean", marginal.mean(), "sd", marginal.sd()));
        marginal.law().ifPresent(law -> {
            Interval interval = law.interval(level);
            facts.putAll(Map.of("median", law.median(), "lower", interval.lower(), "upper", interval.upper()));
        });
        // Spark would sort a NaN above every number.
        facts.values().removeIf(value -> value instanceof Double number && number.isNaN());
        return facts;
    }

    @Override
    public String toString() {
        return prior.toString();
    }
}
