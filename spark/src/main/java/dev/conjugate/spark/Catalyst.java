package dev.conjugate.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.ObjectType;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Short forms of what Spark's Scala interfaces make long in Java. */
final class Catalyst {
    private Catalyst() {}

    static <T> Seq<T> seq(List<? extends T> list) {
        return CollectionConverters.<T>asScala(new ArrayList<T>(list)).toList();
    }

    static <T> List<T> list(scala.collection.Seq<T> seq) {
        return List.copyOf(CollectionConverters.asJava(seq));
    }

    /** A call of a public method of a serialisable object. It gives null if an argument is null. */
    static Expression call(Serializable target, String method, DataType result, Expression... arguments) {
        var object = new Literal(target, new ObjectType(target.getClass()));
        return new Invoke(
                object,
                method,
                result,
                seq(List.of(arguments)),
                seq(List.of()),
                true,
                result instanceof StructType,
                true);
    }

    static Expression cast(Expression value, DataType type) {
        return value.dataType().equals(type) ? value : new Cast(value, type, Option.empty());
    }
}
