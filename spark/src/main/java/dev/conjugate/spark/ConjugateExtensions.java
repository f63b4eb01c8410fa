package dev.conjugate.spark;

import org.apache.spark.sql.SparkSessionExtensions;
import scala.Tuple3;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** Adds the SQL functions to every session, when {@code spark.sql.extensions} names this class. */
public final class ConjugateExtensions extends AbstractFunction1<SparkSessionExtensions, BoxedUnit> {
    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        for (SqlFunction function : SqlFunction.values()) {
            extensions.injectFunction(new Tuple3<>(function.identifier(), function.info(), function::build));
        }
        extensions.injectPlannerStrategy(CompiledSummaries::new);
        return BoxedUnit.UNIT;
    }
}
