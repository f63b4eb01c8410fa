/** The binomial and Poisson hierarchies, integrated over mu and tau. */
@NullMarked
package dev.conjugate.core.hierarchy.count;

import org.jspecify.annotations.NullMarked;
