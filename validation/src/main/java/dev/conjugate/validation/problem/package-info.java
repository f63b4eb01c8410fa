/** What a sampler is asked, and the truth that its draws are judged against. */
@NullMarked
package dev.conjugate.validation.problem;

import org.jspecify.annotations.NullMarked;
