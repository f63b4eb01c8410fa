/**
 * Reads what users bring: {@link dev.conjugate.cli.input.DataSource} a model's observations, and {@link
 * dev.conjugate.cli.input.DrawFile} the draws of other samplers.
 */
@NullMarked
package dev.conjugate.cli.input;

import org.jspecify.annotations.NullMarked;
