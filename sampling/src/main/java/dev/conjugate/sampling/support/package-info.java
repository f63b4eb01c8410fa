/** Where parameters live, and the unconstrained coordinates in which the samplers work. */
@NullMarked
package dev.conjugate.sampling.support;

import org.jspecify.annotations.NullMarked;
