/** Laws of vectors and matrices, and the triangular roots that they and the multivariate models are computed on. */
@NullMarked
package dev.conjugate.core.joint;

import org.jspecify.annotations.NullMarked;
