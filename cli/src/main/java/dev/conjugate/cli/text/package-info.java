/** Results as text for people, the same in every locale. */
@NullMarked
package dev.conjugate.cli.text;

import org.jspecify.annotations.NullMarked;
