/** The peer of our samplers on the JVM: scalar loops on Commons RNG, as a skilled programmer would write them for one posterior. */
@NullMarked
package dev.conjugate.benchmarks.peer;

import org.jspecify.annotations.NullMarked;
