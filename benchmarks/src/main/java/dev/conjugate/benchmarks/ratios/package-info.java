/** Runs a short set of benchmarks beside their peers and prints the table of ratios. */
@NullMarked
package dev.conjugate.benchmarks.ratios;

import org.jspecify.annotations.NullMarked;
