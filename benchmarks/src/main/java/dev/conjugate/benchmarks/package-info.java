/** JMH benchmarks. Those with a {@code model} parameter run for every catalogue entry. */
@NullMarked
package dev.conjugate.benchmarks;

import org.jspecify.annotations.NullMarked;
