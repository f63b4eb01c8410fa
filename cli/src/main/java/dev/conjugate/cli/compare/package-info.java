/** The exact posterior beside the simulated ones. */
@NullMarked
package dev.conjugate.cli.compare;

import org.jspecify.annotations.NullMarked;
