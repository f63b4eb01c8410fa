/** Laws of vectors and matrices. */
@NullMarked
package dev.conjugate.core.joint;

import org.jspecify.annotations.NullMarked;
