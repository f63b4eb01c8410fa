/** The one list of models. Each ties a model in {@code core} to its target in {@code sampling} and to its rows; the command line, the suite and the benchmarks know models only through it. */
@NullMarked
package dev.conjugate.validation.catalogue;

import org.jspecify.annotations.NullMarked;
