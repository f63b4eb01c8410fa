package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import java.util.function.IntFunction;

/**
 * The rows of one group of a hierarchy.
 *
 * @param term their log likelihood, as a function of the parameter at an index
 * @param roughLink an estimate of that parameter's link from these rows alone
 * @param roughPrecision the reciprocal of the estimate's variance
 */
record GroupRows(IntFunction<Target> term, double roughLink, double roughPrecision) {}
