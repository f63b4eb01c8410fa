/**
 * A constant-memory cursor over a delimited file as people save it. It knows nothing of models: {@link
 * dev.conjugate.cli.table.Table} finds the header and walks the rows, and {@link
 * dev.conjugate.cli.table.Numbers} and {@link dev.conjugate.validation.table.Labels} read the cells.
 */
@NullMarked
package dev.conjugate.cli.table;

import org.jspecify.annotations.NullMarked;
