/** Mergeable summaries of data. One that serves a single model may be nested in that model instead. */
@NullMarked
package dev.conjugate.core.summary;

import org.jspecify.annotations.NullMarked;
