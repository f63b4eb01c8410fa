/** Draws that are made again from their seed whenever they are needed. */
@NullMarked
package dev.conjugate.sampling.source;

import org.jspecify.annotations.NullMarked;
