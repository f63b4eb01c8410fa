package dev.conjugate.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** The first step of {@link SummaryAggregate} in a form that Spark compiles: its buffer is the number of a slot. */
public final class SlotAggregate extends DeclarativeAggregate {
    private final Slots slots;
    private final Seq<Expression> columns;
    private final AttributeReference slot =
            DataTypeUtils.toAttribute(DataTypes.createStructField("slot", DataTypes.IntegerType, false));

    public SlotAggregate(Slots slots, Seq<Expression> columns) {
        this.slots = slots;
        this.columns = columns;
    }

    @Override
    public Seq<AttributeReference> aggBufferAttributes() {
        return Catalyst.seq(List.of(slot));
    }

    @Override
    public Seq<Expression> initialValues() {
        return Catalyst.seq(List.of(new Literal(Slots.NONE, DataTypes.IntegerType)));
    }

    @Override
    public Seq<Expression> updateExpressions() {
        List<Expression> children = new ArrayList<>(List.of(slot));
        children.addAll(Catalyst.list(columns));
        return Catalyst.seq(List.of(new AddToSlot(slots, Catalyst.seq(children))));
    }

    @Override
    public Seq<Expression> mergeExpressions() {
        return Catalyst.seq(List.of(Catalyst.call(
                slots,
                "merge",
                DataTypes.IntegerType,
                slot,
                inputAggBufferAttributes().head())));
    }

    @Override
    public Expression evaluateExpression() {
        return slot;
    }

    /** The buffer that {@link SummaryAggregate} would have given, from the output of this step. */
    Expression finished() {
        return Catalyst.call(
                slots,
                "finish",
                DataTypes.BinaryType,
                inputAggBufferAttributes().head());
    }

    @Override
    public DataType dataType() {
        return DataTypes.IntegerType;
    }

    @Override
    public boolean nullable() {
        return false;
    }

    @Override
    public String prettyName() {
        return "conjugate_slot";
    }

    @Override
    public Seq<Expression> children() {
        return columns;
    }

    @Override
    public Expression withNewChildrenInternal(IndexedSeq<Expression> others) {
        return new SlotAggregate(slots, others);
    }

    @Override
    public int productArity() {
        return 2;
    }

    @Override
    public Object productElement(int index) {
        return index == 0 ? slots : columns;
    }

    @Override
    public boolean canEqual(@Nullable Object other) {
        return other instanceof SlotAggregate;
    }
}
