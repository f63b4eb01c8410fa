/**
 * Reads what users bring: {@link dev.conjugate.validation.input.DataSource} a model's observations, and {@link
 * dev.conjugate.validation.input.DrawFiles} the draws of other samplers.
 */
@NullMarked
package dev.conjugate.validation.input;

import org.jspecify.annotations.NullMarked;
