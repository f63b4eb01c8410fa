/** The agreement battery: one test, with a known false-alarm rate and resolution, for independent, weighted or autocorrelated draws. */
@NullMarked
package dev.conjugate.validation.battery;

import org.jspecify.annotations.NullMarked;
