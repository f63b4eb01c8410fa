/** The files that commands write and read, besides the user's data. */
@NullMarked
package dev.conjugate.cli.file;

import org.jspecify.annotations.NullMarked;
