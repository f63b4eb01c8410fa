package dev.conjugate.spark;

import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** {@code conjugate_summary}: rows to a state. Where it can, {@link CompiledSummaries} reads the rows in its place. */
public final class SummaryAggregate extends StateAggregate {
    private final RowLayout layout;
    private final StructType type;
    private transient @Nullable RowFeed feed;

    public SummaryAggregate(RowLayout layout, Seq<Expression> columns, int bufferOffset, int inputOffset) {
        super(columns, bufferOffset, inputOffset);
        this.layout = layout;
        type = GroupState.type(layout.model());
    }

    RowLayout layout() {
        return layout;
    }

    @Override
    public GroupState update(@Nullable GroupState soFar, InternalRow input) {
        if (feed == null) {
            feed = new RowFeed(layout);
        }
        long[] cells = new long[feed.width()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = feed.cell(i, children().apply(i).eval(input));
        }
        GroupState state = orEmpty(soFar);
        state.data().add(feed.row(cells, 0));
        return state;
    }

    @Override
    public Object eval(@Nullable GroupState state) {
        return orEmpty(state).toRow(type);
    }

    private GroupState orEmpty(@Nullable GroupState state) {
        return state == null ? new GroupState(layout.model()) : state;
    }

    @Override
    public StructType dataType() {
        return type;
    }

    @Override
    StateBytes newBytes() {
        return StateBytes.ofModel(layout.model());
    }

    @Override
    public boolean nullable() {
        return false;
    }

    @Override
    public String prettyName() {
        return SqlFunction.SUMMARY.sqlName();
    }

    @Override
    StateAggregate copy(Seq<Expression> columns, int bufferOffset, int inputOffset) {
        return new SummaryAggregate(layout, columns, bufferOffset, inputOffset);
    }

    @Override
    List<Object> arguments() {
        return List.of(layout, children(), mutableAggBufferOffset(), inputAggBufferOffset());
    }
}
