/** Binary files of named arrays: NumPy's, and the HDF5 files of ArviZ and emcee. */
@NullMarked
package dev.conjugate.cli.array;

import org.jspecify.annotations.NullMarked;
