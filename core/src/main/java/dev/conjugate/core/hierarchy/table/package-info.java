/** Densities as polynomials on panels, and the quadrature rules behind them. */
@NullMarked
package dev.conjugate.core.hierarchy.table;

import org.jspecify.annotations.NullMarked;
