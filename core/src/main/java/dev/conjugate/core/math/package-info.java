/** The special functions, root finding, quadrature and argument checks behind the distributions and models. */
@NullMarked
package dev.conjugate.core.math;

import org.jspecify.annotations.NullMarked;
