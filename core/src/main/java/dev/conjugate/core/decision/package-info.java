/**
 * Comparisons of independent posteriors: which is best, what choosing another costs, and how far two lie apart. All are
 * found by quadrature, so no seed decides a winner.
 */
@NullMarked
package dev.conjugate.core.decision;

import org.jspecify.annotations.NullMarked;
