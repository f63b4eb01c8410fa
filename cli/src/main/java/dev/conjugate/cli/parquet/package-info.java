/** A Parquet file, or a folder of them, as rows. At most two pages of each column are in memory at a time. */
@NullMarked
package dev.conjugate.cli.parquet;

import org.jspecify.annotations.NullMarked;
