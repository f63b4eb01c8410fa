/** Models that are conjugate once one unknown scale is given, which a deterministic quadrature then integrates out. */
@NullMarked
package dev.conjugate.core.hierarchy;

import org.jspecify.annotations.NullMarked;
