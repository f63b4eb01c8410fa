/** Runs work on several threads in such a way that the result does not depend on their number. */
@NullMarked
package dev.conjugate.sampling.parallel;

import org.jspecify.annotations.NullMarked;
