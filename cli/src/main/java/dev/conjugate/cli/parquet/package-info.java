/** A Parquet file, or a folder of them, as rows. One page of each column in use is in memory at a time. */
@NullMarked
package dev.conjugate.cli.parquet;

import org.jspecify.annotations.NullMarked;
