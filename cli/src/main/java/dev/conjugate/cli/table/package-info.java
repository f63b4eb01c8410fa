/**
 * A constant-memory cursor over a table as people save it. It knows nothing of models: a {@link
 * dev.conjugate.cli.table.RowCursor} walks the rows of any format, {@link dev.conjugate.cli.table.Table} is the one that
 * finds a header in text or a sheet, and {@link dev.conjugate.cli.table.Numbers} and {@link
 * dev.conjugate.cli.table.Labels} read the cells.
 */
@NullMarked
package dev.conjugate.cli.table;

import org.jspecify.annotations.NullMarked;
