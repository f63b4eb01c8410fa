/** The entry point for tests: {@link dev.conjugate.validation.PosteriorAssertions}. */
@NullMarked
package dev.conjugate.validation;

import org.jspecify.annotations.NullMarked;
