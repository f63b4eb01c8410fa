/** What the bench found: a verdict on each problem, and what its draws were worth and cost. */
@NullMarked
package dev.conjugate.validation.score;

import org.jspecify.annotations.NullMarked;
