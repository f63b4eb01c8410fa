/** Results as JSON. Scripts rely on these keys: add to them, but rename none. */
@NullMarked
package dev.conjugate.cli.json;

import org.jspecify.annotations.NullMarked;
