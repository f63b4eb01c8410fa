/** What {@code update} works out, apart from how it is asked for and shown. */
@NullMarked
package dev.conjugate.cli.answer;

import org.jspecify.annotations.NullMarked;
