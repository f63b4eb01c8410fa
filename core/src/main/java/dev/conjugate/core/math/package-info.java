/** Internal: the special functions, linear algebra, quadrature and checks behind the laws and models. */
@NullMarked
package dev.conjugate.core.math;

import org.jspecify.annotations.NullMarked;
