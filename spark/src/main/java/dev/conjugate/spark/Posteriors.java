package dev.conjugate.spark;

import dev.conjugate.core.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.SparkStrategy;
import org.apache.spark.sql.functions;

/**
 * The SQL functions as columns, for Java and Scala. They work in a session that was {@linkplain #register registered},
 * or started with {@link ConjugateExtensions}.
 *
 * <p>Models, fields and priors are written as on the command line. The options of a prior are {@code scale-prior},
 * {@code intercept}, and {@code mixture}, which has the weights of priors that stand between semicolons.
 */
public final class Posteriors {
    private Posteriors() {}

    /** Adds the SQL functions to a session that is already running. */
    public static void register(SparkSession session) {
        for (SqlFunction function : SqlFunction.values()) {
            session.sessionState()
                    .functionRegistry()
                    .registerFunction(function.identifier(), function.info(), function::build);
        }
        List<SparkStrategy> strategies =
                new ArrayList<>(Catalyst.list(session.experimental().extraStrategies()));
        strategies.removeIf(CompiledSummaries.class::isInstance);
        strategies.add(new CompiledSummaries(session));
        session.experimental().extraStrategies_$eq(Catalyst.seq(strategies));
    }

    /**
     * Aggregates rows to a state.
     *
     * @param fields each named after the model's field that it holds; for a regression, the predictors and then the response
     */
    public static Column summary(String model, Column... fields) {
        return call(SqlFunction.SUMMARY, functions.lit(model), functions.struct(fields));
    }

    /** Aggregates states of one model to the state of all their rows. */
    public static Column merge(Column state) {
        return call(SqlFunction.MERGE, state);
    }

    /** The posterior of each state, with 95% intervals. */
    public static Column posterior(Column state, String prior) {
        return posterior(state, prior, Map.of());
    }

    /** The same with options, which may include the {@code level} of the intervals. */
    public static Column posterior(Column state, String prior, Map<String, String> options) {
        return call(SqlFunction.POSTERIOR, state, functions.lit(prior), map(options));
    }

    /** Aggregates states to the text of a file for the command line's {@code --prior-file}. */
    public static Column saved(Column state, String prior, Map<String, String> options) {
        return call(SqlFunction.SAVED, state, functions.lit(prior), map(options));
    }

    /** The same with a posterior for each label, as {@code --by} saves them. */
    public static Column savedGroups(Column label, Column state, String prior, Map<String, String> options) {
        return call(SqlFunction.SAVED_GROUPS, label, state, functions.lit(prior), map(options));
    }

    /** A collected state as the library's own summary, such as {@code Trials} for {@code beta-binomial}. */
    public static <S extends Summary<?>> S restore(Row state, Class<S> type) {
        var row = (InternalRow)
                CatalystTypeConverters.createToCatalystConverter(state.schema()).apply(state);
        return type.cast(GroupState.fromRow(row, state.schema()).data().summary());
    }

    private static Column map(Map<String, String> options) {
        return functions.map(options.entrySet().stream()
                .flatMap(option -> Stream.of(option.getKey(), option.getValue()))
                .map(functions::lit)
                .toArray(Column[]::new));
    }

    private static Column call(SqlFunction function, Column... arguments) {
        return functions.call_function(function.sqlName(), arguments);
    }
}
