package dev.conjugate.spark;

import dev.conjugate.core.math.Checks;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.CreateStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.CollectList;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;

/** The SQL functions. Each checks its arguments and builds its expression while the query is analysed. */
enum SqlFunction {
    SUMMARY("model, struct(column AS field, ...)", 2, 2),
    MERGE("state", 1, 1),
    POSTERIOR("state, prior[, options]", 2, 3),
    SAVED("state, prior[, options]", 2, 3),
    SAVED_GROUPS("label, state, prior[, options]", 3, 4);

    private static final String LEVEL = "level";

    private final String parameters;
    private final int fewest;
    private final int most;

    SqlFunction(String parameters, int fewest, int most) {
        this.parameters = parameters;
        this.fewest = fewest;
        this.most = most;
    }

    String sqlName() {
        return "conjugate_" + name().toLowerCase(Locale.ROOT);
    }

    FunctionIdentifier identifier() {
        return new FunctionIdentifier(sqlName());
    }

    ExpressionInfo info() {
        return new ExpressionInfo(
                Posteriors.class.getName(), null, sqlName(), usage(), "", "", "", "", "", "", "java_udf");
    }

    private String usage() {
        return sqlName() + "(" + parameters + ")";
    }

    Expression build(Seq<Expression> given) {
        List<Expression> arguments = Catalyst.list(given);
        try {
            if (arguments.size() < fewest || arguments.size() > most) {
                throw new InputException("wrong number of arguments: " + arguments.size());
            }
            return switch (this) {
                case SUMMARY -> summary(text("the model", arguments.get(0)), arguments.get(1));
                case MERGE -> merge(arguments.get(0));
                case POSTERIOR -> posterior(arguments);
                case SAVED ->
                    Catalyst.call(
                            saved(arguments, null),
                            "ofOne",
                            DataTypes.StringType,
                            merge(arguments.get(0)).toAggregateExpression());
                case SAVED_GROUPS -> savedGroups(arguments.get(0), arguments.subList(1, arguments.size()));
            };
        } catch (IllegalArgumentException e) {
            throw new InputException(usage() + ": " + e.getMessage(), e);
        }
    }

    private static Expression summary(String model, Expression struct) {
        if (!(struct.dataType() instanceof StructType type)) {
            throw new InputException("the columns must be in a struct, but got "
                    + struct.dataType().simpleString());
        }
        RowLayout layout = RowLayout.of(
                model, Arrays.stream(type.fieldNames()).map(Values::clean).toList());
        List<Expression> columns = IntStream.range(0, type.size())
                .mapToObj(i -> layout.readable(
                        i,
                        struct instanceof CreateNamedStruct made
                                ? made.valExprs().apply(i)
                                : new GetStructField(struct, i, Option.empty())))
                .toList();
        return new SummaryAggregate(layout, Catalyst.seq(columns), 0, 0);
    }

    private static MergeAggregate merge(Expression states) {
        GroupState.typeOf(states);
        return new MergeAggregate(Catalyst.seq(List.of(states)), 0, 0);
    }

    /** From a state, a prior and any options. */
    private static Expression posterior(List<Expression> arguments) {
        Map<String, String> options = options(arguments, LEVEL);
        double level = Checks.fraction(LEVEL, Values.real(LEVEL, options.getOrDefault(LEVEL, "0.95")));
        var prior = new PriorText(text("the prior", arguments.get(1)), options);
        var column = new PosteriorColumn(GroupState.typeOf(arguments.get(0)), prior, level);
        return Catalyst.call(column, "of", PosteriorColumn.TYPE, arguments.get(0));
    }

    private static SavedText saved(List<Expression> arguments, @Nullable String by) {
        var prior = new PriorText(text("the prior", arguments.get(1)), options(arguments));
        return new SavedText(GroupState.typeOf(arguments.get(0)), prior, by);
    }

    private static Expression savedGroups(Expression label, List<Expression> arguments) {
        SavedText file = saved(arguments, label instanceof NamedExpression column ? Values.clean(column.name()) : null);
        Expression pair = CreateStruct.create(
                Catalyst.seq(List.of(Catalyst.cast(label, DataTypes.StringType), arguments.get(0))));
        return Catalyst.call(file, "ofGroups", DataTypes.StringType, new CollectList(pair).toAggregateExpression());
    }

    private static String text(String name, Expression argument) {
        if (argument.foldable() && argument.eval(InternalRow.empty()) instanceof UTF8String text) {
            return text.toString();
        }
        throw new InputException(name + " must be constant text");
    }

    /** The map that may follow a state and a prior. */
    private static Map<String, String> options(List<Expression> arguments, String... besidesThePriors) {
        if (arguments.size() < 3) {
            return Map.of();
        }
        if (!arguments.get(2).foldable() || !(arguments.get(2).dataType() instanceof MapType)) {
            throw new InputException("the options must be a constant map");
        }
        List<String> known = Stream.concat(PriorText.OPTIONS.stream(), Stream.of(besidesThePriors))
                .toList();
        Map<String, String> options = new HashMap<>();
        var type = (MapType) arguments.get(2).dataType();
        if (arguments.get(2).eval(InternalRow.empty()) instanceof MapData map) {
            for (int i = 0; i < map.numElements(); i++) {
                String name = String.valueOf(map.keyArray().get(i, type.keyType()));
                if (!known.contains(name)) {
                    throw Wording.unknown("option", name, known);
                }
                options.put(name, String.valueOf(map.valueArray().get(i, type.valueType())));
            }
        }
        return options;
    }
}
