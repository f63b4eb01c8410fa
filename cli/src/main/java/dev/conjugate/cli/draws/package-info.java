/** Draws on their way from a sampler or to a file, and the histograms gathered from them. */
@NullMarked
package dev.conjugate.cli.draws;

import org.jspecify.annotations.NullMarked;
