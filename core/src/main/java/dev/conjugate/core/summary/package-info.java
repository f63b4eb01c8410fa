/** Mergeable summaries of data, and the arithmetic that keeps their digits. A summary that is only a change of variable on one of these is nested in its model. */
@NullMarked
package dev.conjugate.core.summary;

import org.jspecify.annotations.NullMarked;
