/** Summaries and posteriors by group on Apache Spark. Start at {@link dev.conjugate.spark.Posteriors}. */
@NullMarked
package dev.conjugate.spark;

import org.jspecify.annotations.NullMarked;
