/** What all models and summaries have in common: a plain state, and the exception for a value that cannot be. */
@NullMarked
package dev.conjugate.core.value;

import org.jspecify.annotations.NullMarked;
