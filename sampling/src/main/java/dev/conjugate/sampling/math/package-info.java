/** Elementary functions over blocks of values. */
@NullMarked
package dev.conjugate.sampling.math;

import org.jspecify.annotations.NullMarked;
