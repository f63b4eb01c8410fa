/** The two ideas of the library: a {@link dev.conjugate.core.Summary} of data updates a {@link dev.conjugate.core.Conjugate} prior. */
@NullMarked
package dev.conjugate.core;

import org.jspecify.annotations.NullMarked;
