/** The models that are Normal given one scale: the Normal hierarchy and semiconjugate regression. */
@NullMarked
package dev.conjugate.core.hierarchy.normal;

import org.jspecify.annotations.NullMarked;
