/** The problems that have names, in three tiers, as {@code export}, {@code check} and the bench pose them. */
@NullMarked
package dev.conjugate.validation.named;

import org.jspecify.annotations.NullMarked;
