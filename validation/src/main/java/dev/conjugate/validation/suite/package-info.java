/** The validation suite: every model, regime and sampler under one false-alarm budget. */
@NullMarked
package dev.conjugate.validation.suite;

import org.jspecify.annotations.NullMarked;
