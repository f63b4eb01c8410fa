/** Targets of the conjugate models: a textbook prior times a likelihood that reduces the raw rows by itself. The two stay separate terms, and nothing here forms a posterior's hyperparameters. */
@NullMarked
package dev.conjugate.sampling.model;

import org.jspecify.annotations.NullMarked;
