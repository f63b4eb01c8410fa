/** Prints the tables of docs/performance.md: our times beside those of peers, and at growing sizes. */
@NullMarked
package dev.conjugate.benchmarks.ratios;

import org.jspecify.annotations.NullMarked;
