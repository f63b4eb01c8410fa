/** Results as text for people, the same in every locale. */
@NullMarked
package dev.conjugate.validation.cli.text;

import org.jspecify.annotations.NullMarked;
