/** What each command works out, as one value. Its components are the JSON keys: add to them, but rename none. */
@NullMarked
package dev.conjugate.cli.result;

import org.jspecify.annotations.NullMarked;
