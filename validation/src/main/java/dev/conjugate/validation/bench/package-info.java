/** The engine of the bench: rounds that grow until a problem is decided, for any sampler in or outside the JVM. */
@NullMarked
package dev.conjugate.validation.bench;

import org.jspecify.annotations.NullMarked;
