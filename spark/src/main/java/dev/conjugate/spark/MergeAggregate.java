package dev.conjugate.spark;

import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** {@code conjugate_merge}: states to one state. Like {@code sum}, it passes over nulls, and is null if all are. */
public final class MergeAggregate extends StateAggregate {
    public MergeAggregate(Seq<Expression> states, int bufferOffset, int inputOffset) {
        super(states, bufferOffset, inputOffset);
    }

    @Override
    public @Nullable GroupState update(@Nullable GroupState state, InternalRow input) {
        var other = (InternalRow) children().head().eval(input);
        return other == null ? state : merge(state, GroupState.fromRow(other, dataType()));
    }

    @Override
    public @Nullable Object eval(@Nullable GroupState state) {
        return state == null ? null : state.toRow(dataType());
    }

    @Override
    public StructType dataType() {
        return (StructType) children().head().dataType();
    }

    @Override
    StateBytes newBytes() {
        return StateBytes.ofAnyModel(dataType());
    }

    @Override
    public boolean nullable() {
        return true;
    }

    @Override
    public String prettyName() {
        return SqlFunction.MERGE.sqlName();
    }

    @Override
    StateAggregate copy(Seq<Expression> states, int bufferOffset, int inputOffset) {
        return new MergeAggregate(states, bufferOffset, inputOffset);
    }

    @Override
    List<Object> arguments() {
        return List.of(children(), mutableAggBufferOffset(), inputAggBufferOffset());
    }
}
