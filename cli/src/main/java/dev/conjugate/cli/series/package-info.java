/** What carries a posterior from one run to the next: the saved file, its history, and its groups. */
@NullMarked
package dev.conjugate.cli.series;

import org.jspecify.annotations.NullMarked;
