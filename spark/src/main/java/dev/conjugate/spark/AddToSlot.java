package dev.conjugate.spark;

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
        int slot = slots.orNew((int) children.head().eval(input));
        SlotPage page = slots.startRow(slot);
        for (int i = 0; i < slots.feed().width(); i++) {
            page.put(slots.feed().cell(i, children.apply(i + 1).eval(input)));
        }
        return slot;
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
        String table = context.addReferenceObj("slots", slots, Slots.class.getName());
        String page = context.freshName("page");
        ExprCode slot = children.head().genCode(context);
        var code = new StringBuilder("%s\nint %s = %s.orNew(%s);\n%s %s = %3$s.startRow(%2$s);\n"
                .formatted(slot.code(), result.value(), table, slot.value(), SlotPage.class.getName(), page));
        for (int i = 0; i < slots.feed().width(); i++) {
            Expression column = children.apply(i + 1);
            ExprCode value = column.genCode(context);
            String method = slots.feed().method(i, column.dataType());
            code.append("%s\n%s.put(%s ? %s.feed().missing(%d) : %4$s.feed().%s(%5$d, %s));\n"
                    .formatted(value.code(), page, value.isNull(), table, i, method, value.value()));
        }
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
