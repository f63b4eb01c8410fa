package dev.conjugate.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.aggregate.ImperativeAggregate;
import org.apache.spark.sql.catalyst.expressions.aggregate.TypedImperativeAggregate;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** An aggregate function that gives a {@link GroupState}. Its buffer is null until it has had a row. */
abstract class StateAggregate extends TypedImperativeAggregate<@Nullable GroupState> implements Serializable {
    private final Seq<Expression> children;
    private final int bufferOffset;
    private final int inputOffset;
    private transient @Nullable StateBytes bytes;

    StateAggregate(Seq<Expression> children, int bufferOffset, int inputOffset) {
        this.children = children;
        this.bufferOffset = bufferOffset;
        this.inputOffset = inputOffset;
    }

    abstract StateAggregate copy(Seq<Expression> children, int bufferOffset, int inputOffset);

    abstract StateBytes newBytes();

    @Override
    public abstract StructType dataType();

    @Override
    public @Nullable GroupState createAggregationBuffer() {
        return null;
    }

    @Override
    public @Nullable GroupState merge(@Nullable GroupState state, @Nullable GroupState other) {
        return state == null ? other : other == null ? state : state.include(other);
    }

    @Override
    public byte[] serialize(@Nullable GroupState state) {
        return bytes().of(state);
    }

    @Override
    public @Nullable GroupState deserialize(byte[] packed) {
        return bytes().read(packed);
    }

    private StateBytes bytes() {
        if (bytes == null) {
            bytes = newBytes();
        }
        return bytes;
    }

    // What follows is what a Scala case class would be given.

    @Override
    public Seq<Expression> children() {
        return children;
    }

    @Override
    public int mutableAggBufferOffset() {
        return bufferOffset;
    }

    @Override
    public int inputAggBufferOffset() {
        return inputOffset;
    }

    @Override
    public ImperativeAggregate withNewMutableAggBufferOffset(int offset) {
        return copy(children, offset, inputOffset);
    }

    @Override
    public ImperativeAggregate withNewInputAggBufferOffset(int offset) {
        return copy(children, bufferOffset, offset);
    }

    @Override
    public Expression withNewChildrenInternal(IndexedSeq<Expression> others) {
        return copy(others, bufferOffset, inputOffset);
    }

    /** The arguments of the public constructor, through which Spark copies an expression. */
    abstract List<Object> arguments();

    @Override
    public int productArity() {
        return arguments().size();
    }

    @Override
    public Object productElement(int index) {
        return arguments().get(index);
    }

    @Override
    public boolean canEqual(@Nullable Object other) {
        return getClass().isInstance(other);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof StateAggregate that
                && canEqual(that)
                && arguments().equals(that.arguments());
    }

    @Override
    public final int hashCode() {
        return arguments().hashCode();
    }
}
