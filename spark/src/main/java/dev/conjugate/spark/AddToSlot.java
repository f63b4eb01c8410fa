package dev.conjugate.spark;

import dev.conjugate.validation.row.Field;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeBlock;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** Adds a row to its group's slot, and gives that slot. The children are the slot so far and then the columns. */
public final class AddToSlot extends Expression implements Serializable {
    private final Slots slots;
    private final Seq<Expression> children;

    public AddToSlot(Slots slots, Seq<Expression> children) {
        this.slots = slots;
        this.children = children;
    }

    @Override
    public Object eval(InternalRow input) {
        List<Integer> positions = slots.layout().positions();
        for (int i = 0; i < positions.size(); i++) {
            slots.feed().set(positions.get(i), children.apply(i + 1).eval(input));
        }
        return slots.add((int) children.head().eval(input));
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
        String table = context.addReferenceObj("slots", slots, Slots.class.getName());
        List<Field> fields = RowLayout.fields(slots.layout().model());
        List<Integer> positions = slots.layout().positions();
        String feed = context.freshName("feed");
        var code = new StringBuilder("%s %s = %s.feed();\n".formatted(RowFeed.class.getName(), feed, table));
        for (int i = 0; i < positions.size(); i++) {
            int position = positions.get(i);
            Expression column = children.apply(i + 1);
            ExprCode value = column.genCode(context);
            String setter = RowFeed.setter(fields.get(position), column.dataType());
            code.append("%s\nif (%s) %s.setMissing(%d); else %3$s.%s(%4$d, %s);\n"
                    .formatted(value.code(), value.isNull(), feed, position, setter, value.value()));
        }
        ExprCode slot = children.head().genCode(context);
        code.append("%s\nint %s = %s.add(%s);".formatted(slot.code(), result.value(), table, slot.value()));
        var block = new CodeBlock(Catalyst.seq(List.of(code.toString())), Catalyst.seq(List.of()));
        return new ExprCode(block, FalseLiteral$.MODULE$, result.value());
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
    public Seq<Expression> children() {
        return children;
    }

    @Override
    public Expression withNewChildrenInternal(IndexedSeq<Expression> others) {
        return new AddToSlot(slots, others);
    }

    @Override
    public int productArity() {
        return 2;
    }

    @Override
    public Object productElement(int index) {
        return index == 0 ? slots : children;
    }

    @Override
    public boolean canEqual(@Nullable Object other) {
        return other instanceof AddToSlot;
    }
}
