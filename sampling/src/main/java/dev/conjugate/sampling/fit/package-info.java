/** Fits a proposal to a density: finds the modes, tabulates the density along axes through them, and checks that the proposal covers its mass. */
@NullMarked
package dev.conjugate.sampling.fit;

import org.jspecify.annotations.NullMarked;
