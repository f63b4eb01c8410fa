/** The conjugate models, one to a file. Models with the same family of prior share its update and evidence. */
@NullMarked
package dev.conjugate.core.model;

import org.jspecify.annotations.NullMarked;
