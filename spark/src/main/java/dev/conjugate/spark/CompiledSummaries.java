package dev.conjugate.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateFunction;
import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;
import org.apache.spark.sql.catalyst.expressions.aggregate.Partial$;
import org.apache.spark.sql.catalyst.plans.logical.Aggregate;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.util.UnsafeRowUtils;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.SparkStrategy;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.aggregate.HashAggregateExec;
import scala.Option;
import scala.collection.immutable.Seq;

/**
 * Plans {@code conjugate_summary} so that the rows are read in Spark's compiled loop, as those of {@code sum} are.
 *
 * <p>Spark runs an aggregate whose buffer is an object outside that loop, and sorts the rows from 128 groups on. So in
 * Spark's own plan this replaces the step before the shuffle by one over {@link Slots}, with the same output. A plan of
 * any other shape is left alone, and gives the same answer more slowly.
 */
final class CompiledSummaries extends SparkStrategy {
    private static final String SWITCH = "spark.conjugate.compiled";

    private final SparkSession session;

    CompiledSummaries(SparkSession session) {
        this.session = session;
    }

    @Override
    public Seq<SparkPlan> apply(LogicalPlan plan) {
        boolean applies = plan instanceof Aggregate aggregate
                && !plan.isStreaming()
                && aggregate
                        .aggregateExpressions()
                        .exists(result -> ((Expression) result).exists(SummaryAggregate.class::isInstance))
                && Boolean.parseBoolean(session.conf().get(SWITCH, "true"));
        if (!applies) {
            return Catalyst.seq(List.of());
        }
        return Catalyst.seq(
                Catalyst.list(session.sessionState().planner().Aggregation().apply(plan)).stream()
                        .map(CompiledSummaries::withCompiledFirstStep)
                        .toList());
    }

    private static SparkPlan withCompiledFirstStep(SparkPlan last) {
        return last.mapChildren(
                child -> child instanceof BaseAggregateExec first && canCompile(first) ? compiled(first) : child);
    }

    private static boolean canCompile(BaseAggregateExec step) {
        return step.aggregateExpressions()
                        .forall(each -> each.mode().equals(Partial$.MODULE$) && canCompile(each.aggregateFunction()))
                && step.groupingExpressions()
                        .forall(key -> UnsafeRowUtils.isBinaryStable(((Expression) key).dataType()));
    }

    private static boolean canCompile(AggregateFunction function) {
        return function instanceof SummaryAggregate
                || (function instanceof DeclarativeAggregate
                        && function.aggBufferAttributes().forall(each -> UnsafeRow.isMutable(each.dataType())));
    }

    private static SparkPlan compiled(BaseAggregateExec step) {
        List<AggregateExpression> aggregates = new ArrayList<>();
        List<Attribute> buffers = new ArrayList<>();
        List<NamedExpression> results = new ArrayList<>();
        Catalyst.list(step.groupingExpressions()).forEach(key -> results.add(key.toAttribute()));
        List<NamedExpression> output = new ArrayList<>(results);
        for (AggregateExpression each : Catalyst.list(step.aggregateExpressions())) {
            AggregateFunction function = each.aggregateFunction();
            if (function instanceof SummaryAggregate summary) {
                var slot = new SlotAggregate(new Slots(summary.layout()), summary.children());
                output.add(named(
                        slot.finished(), summary.inputAggBufferAttributes().head()));
                function = slot;
            } else {
                output.addAll(Catalyst.list(function.inputAggBufferAttributes()));
            }
            aggregates.add(each.copy(function, each.mode(), each.isDistinct(), each.filter(), each.resultId()));
            buffers.addAll(Catalyst.list(function.aggBufferAttributes()));
            results.addAll(Catalyst.list(function.inputAggBufferAttributes()));
        }
        var overSlots = new HashAggregateExec(
                step.requiredChildDistributionExpressions(),
                step.isStreaming(),
                step.numShufflePartitions(),
                step.groupingExpressions(),
                Catalyst.seq(aggregates),
                Catalyst.seq(buffers),
                step.initialInputBufferOffset(),
                Catalyst.seq(results),
                ((SparkPlan) step).children().head());
        return new ProjectExec(Catalyst.seq(output), overSlots);
    }

    private static Alias named(Expression value, Attribute as) {
        return new Alias(value, as.name(), as.exprId(), as.qualifier(), Option.empty(), Catalyst.seq(List.of()));
    }
}
